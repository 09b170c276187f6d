import type { SubmitResult } from '@regulars/ui';
import { ActivitiesScreen, type ActivityFilters } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const stats = {
  rewardRedemptions: {
    totalRedemptions: 1,
    pendingRedemptions: 1,
    completedRedemptions: 0,
    cancelledRedemptions: 0,
    totalPointsRedeemed: 150,
  },
  promotionRedemptions: { totalRedemptions: 0 },
};

const redemption = {
  id: 'redemption-1',
  status: 'pending' as const,
  pointsUsed: 150,
  createdAt: '2026-06-12T16:28:00Z',
  customer: { name: 'Inés Ortega', phoneNumber: '+12025550101' },
  reward: { name: 'Free latte' },
};

export default function Example(): ReactNode {
  const [filters, setFilters] = useState<ActivityFilters>({
    status: 'all',
    search: '',
    from: '',
    to: '',
  });
  const [page, setPage] = useState(1);
  const [isAutoRefreshOn, setIsAutoRefreshOn] = useState(true);
  return (
    <ActivitiesScreen
      storeName="Juniper Coffee"
      redemptions={{ status: 'ready', data: { items: [redemption], total: 1 } }}
      stats={{ status: 'ready', data: stats }}
      filters={{
        value: filters,
        onChange: (change) => setFilters({ ...filters, ...change }),
        isSearchable: true,
      }}
      paging={{ page, pageSize: 20, onChange: setPage }}
      isAutoRefreshOn={isAutoRefreshOn}
      onAutoRefreshChange={setIsAutoRefreshOn}
      isRefreshing={false}
      onRefresh={() => console.log('Refresh')}
      onBusyChange={(isBusy) => console.log(isBusy ? 'Pause polling' : 'Resume polling')}
      onUpdate={save}
      onDelete={save}
    />
  );
}
