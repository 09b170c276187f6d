import { WallScreen } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';

const now = new Date('2026-06-12T16:30:00Z');

const redemption = {
  id: 'redemption-1',
  status: 'pending' as const,
  pointsUsed: 150,
  createdAt: '2026-06-12T16:28:00Z',
  customer: { name: 'Inés Ortega', phoneNumber: '+12025550101' },
  reward: { name: 'Free latte' },
};

export default function Example(): ReactNode {
  return (
    <WallScreen
      storeName="Juniper Coffee"
      redemptions={{ status: 'ready', data: { items: [redemption], total: 1 } }}
      now={now}
      onRetry={() => console.log('Retry')}
      onLogout={() => console.log('Log out')}
    />
  );
}
