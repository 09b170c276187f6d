import {
  deletePromotionRedemption,
  deleteRedemption,
  getRedemptionStats,
  listRedemptions,
  updateRedemption,
} from '@regulars/domain/contract';
import type { Redemption } from '@regulars/domain/redemptions';
import type { SubmitResult } from '@regulars/ui';
import { ActivitiesScreen, type RedemptionChange } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useOnce } from '../../api/use-once';
import { usePagedQuery, useQuery, useRefresh } from '../../api/use-query';
import { useServer } from '../../api/use-server';
import { useMe } from '../../auth/use-me';
import { useLastPageFallback, useUrlState } from '../../hooks/use-url-state';
import { useActivityFilters } from './use-activity-filters';
import { useManualRefresh } from './use-manual-refresh';
import { useTimeZone } from './use-time-zone';

const PAGE_SIZE = 20;
const AUTO_REFRESH_MS = 3000;
const NO_TOTALS = 'The totals are unavailable right now.';

interface RedemptionActions {
  onUpdate: (redemption: Redemption, change: RedemptionChange) => Promise<SubmitResult>;
  onDelete: (redemption: Redemption) => Promise<SubmitResult>;
}

function useRedemptionActions(storeId: string): RedemptionActions {
  const once = useOnce();
  const refresh = useRefresh();
  const change = (send: () => Promise<unknown>): Promise<SubmitResult> =>
    submit(async () => {
      await send();
      await refresh(listRedemptions, getRedemptionStats);
    });

  return {
    onUpdate: ({ id }, body) =>
      change(() =>
        once(JSON.stringify([id, body]), (key) =>
          api.call(updateRedemption, { params: { storeId, id }, body }, key),
        ),
      ),
    onDelete: ({ id, promotion }) =>
      change(() =>
        promotion
          ? api.call(deletePromotionRedemption, { params: { id } })
          : once(id, (key) => api.call(deleteRedemption, { params: { storeId, id } }, key)),
      ),
  };
}

export function ActivitiesPage(): ReactNode {
  const me = useMe();
  const url = useUrlState();
  const { query, ...filters } = useActivityFilters();
  const [isAutoRefreshOn, setIsAutoRefreshOn] = useState(true);
  const [isBusy, setIsBusy] = useState(false);

  const isLive = isAutoRefreshOn && !isBusy;
  const polling = { refreshInterval: isLive ? AUTO_REFRESH_MS : 0, revalidateOnFocus: isLive };
  const params = me.data ? { storeId: me.data.storeId } : null;
  const redemptions = usePagedQuery(listRedemptions, params && { params, query }, {
    ...polling,
    page: url.page,
    pageSize: PAGE_SIZE,
    matches: ({ status }) => status === (query.status ?? status),
    failure: 'Failed to load redemptions',
  });
  const stats = useQuery(getRedemptionStats, params && { params }, {
    ...polling,
    failure: NO_TOTALS,
    onError: (error) => console.error(error),
  });

  useLastPageFallback(redemptions.data, PAGE_SIZE);

  return (
    <ActivitiesScreen
      {...useManualRefresh(...(params ? [redemptions, stats] : [me]))}
      {...useRedemptionActions(params?.storeId ?? '')}
      storeName={me.data?.store.name}
      timeZone={useTimeZone()}
      redemptions={me.state.status === 'failed' ? me.state : redemptions.state}
      stats={me.state.status === 'failed' ? { status: 'failed', message: NO_TOTALS } : stats.state}
      filters={{ ...filters, isSearchable: useServer().isRegulars }}
      paging={{ page: url.page, pageSize: PAGE_SIZE, onChange: (page) => url.update({ page }) }}
      isAutoRefreshOn={isAutoRefreshOn}
      onAutoRefreshChange={setIsAutoRefreshOn}
      onBusyChange={setIsBusy}
    />
  );
}
