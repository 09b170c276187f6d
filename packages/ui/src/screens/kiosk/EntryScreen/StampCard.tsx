import { PHONE_DIGITS } from '@regulars/domain/phone';
import { formatEarnRate } from '@regulars/domain/points';
import { Gift, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import * as styles from './StampCard.css';

interface StampCardProps {
  stampCount: number;
  pointsPerDollar: number | null | undefined;
}

/** A punch card that gains a stamp for each digit typed. */
export function StampCard({ stampCount, pointsPerDollar }: StampCardProps): ReactNode {
  return (
    <div className={styles.card}>
      <p className={styles.heading}>
        {pointsPerDollar ? `Earn ${formatEarnRate(pointsPerDollar)}` : 'Every visit counts'}
      </p>
      <div aria-hidden className={styles.stamps}>
        {Array.from({ length: PHONE_DIGITS }, (_, index) => (
          <span key={index} className={styles.stamp} data-stamped={index < stampCount || undefined}>
            {index === PHONE_DIGITS - 1 ? (
              <Gift className={styles.glyph} />
            ) : (
              <Star className={styles.glyph} fill="currentColor" />
            )}
          </span>
        ))}
      </div>
    </div>
  );
}
