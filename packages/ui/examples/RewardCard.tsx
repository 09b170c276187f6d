import { RewardCard } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <RewardCard
      reward={{ name: 'Drip coffee', rewardType: 'FREE_ITEM', pointsRequired: 60, isActive: true }}
      balance={138}
      onPress={() => console.log('Redeem')}
    />
  );
}
