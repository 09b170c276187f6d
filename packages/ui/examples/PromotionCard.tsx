import { PromotionCard } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <PromotionCard
      promotion={{
        name: 'Double points week',
        promotionType: 'POINTS_MULTIPLIER',
        promotionValue: 2,
        startDate: '2026-06-08',
        endDate: '2026-06-14',
      }}
      now={new Date('2026-06-12T16:30:00Z')}
      onRedeem={() => console.log('Redeem')}
    />
  );
}
