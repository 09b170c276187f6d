import { DashboardScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

const stats = {
  overview: {
    totalCustomers: 1284,
    activeRewards: 6,
    totalPointsIssued: 218_440,
    redemptionRate: 61.4,
  },
  monthlyMetrics: { growth: { customers: 12.5, points: -3.2 } },
  storeOwner: { name: 'Maya Okafor' },
  store: { name: 'Juniper Coffee' },
  recentActivity: [],
};

const now = new Date('2026-06-12T16:30:00Z');

export default function Example(): ReactNode {
  return (
    <DashboardScreen
      stats={{ status: 'ready', data: stats }}
      now={now}
      isRefreshing={false}
      onRefresh={() => console.log('Refresh')}
    />
  );
}
