import { Gift, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import * as styles from './Standing.css';

/** A card's circles, for a grid. The last one shows a gift. */
export function Stamps({ count, size }: { count: number; size: number }): ReactNode {
  return Array.from({ length: size }, (_, index) => (
    <span key={index} className={styles.stamp} data-stamped={index < count || undefined}>
      {index === size - 1 ? (
        <Gift className={styles.glyph} />
      ) : (
        <Star className={styles.glyph} fill="currentColor" />
      )}
    </span>
  ));
}
