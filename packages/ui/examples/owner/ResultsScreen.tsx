import { ResultsScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <ResultsScreen
      results={{
        status: 'ready',
        data: {
          period: '30d',
          sales: 920,
          saleCount: 100,
          averageTicket: 9.2,
          activeMembers: 40,
          visitsPerMember: 2.5,
          steps: [{ date: '2026-06-12', sales: 920, rewardCost: 18 }],
          rewards: [{ id: 'latte', name: 'Free latte', count: 12, cost: 18 }],
          rewardCost: 18,
          cohorts: [{ month: '2026-06', joined: 40, returned: 22 }],
          outstanding: { points: 1400, cost: 14 },
        },
      }}
      period="30d"
      onPeriodChange={(period) => console.log(period)}
      onRetry={() => console.log('Retry')}
    />
  );
}
