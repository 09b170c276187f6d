import { DiscountDialog } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <DiscountDialog
      redemption={{
        id: '1',
        status: 'completed',
        pointsUsed: 100,
        createdAt: '2026-03-02T15:04:00Z',
        customer: { name: 'Ana Ruiz' },
        reward: { name: 'Five on us', rewardType: 'FIXED_DISCOUNT', rewardValue: '5' },
      }}
      orders={{
        status: 'ready',
        data: [{ id: 'QX81M', title: 'Table 4', total: 18.5, openedAt: '2026-03-02T15:00:00Z' }],
      }}
      now={new Date()}
      onApply={() => Promise.resolve({ ok: true })}
      onClose={() => console.log('Close')}
    />
  );
}
