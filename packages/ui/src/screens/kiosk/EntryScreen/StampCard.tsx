import { PHONE_DIGITS } from '@regulars/domain/phone';
import { Gift, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { kioskEntryMessages } from '../../../messages/en/kiosk-entry';
import { useMessages } from '../../../messages/use-messages';
import * as styles from './StampCard.css';

interface StampCardProps {
  stampCount: number;
  pointsPerDollar: number | null | undefined;
}

/** A punch card that gains a stamp for each digit typed. */
export function StampCard({ stampCount, pointsPerDollar }: StampCardProps): ReactNode {
  const texts = useMessages(kioskEntryMessages);
  return (
    <div className={styles.card}>
      <p className={styles.heading}>
        {pointsPerDollar ? texts.earnRate({ rate: pointsPerDollar }) : texts.unknownRate}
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
