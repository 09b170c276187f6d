import {
  archiveReward,
  createReward,
  getSettings,
  listRewards,
  updateReward,
} from '@regulars/domain/contract';
import { RewardsScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { joinLoadables } from '../../api/join-loadables';
import { submit } from '../../api/submit';
import { useQuery, useWholeList } from '../../api/use-query';
import { useMe } from '../../auth/use-me';
import { useManualRefresh } from './use-manual-refresh';

const routes = {
  fields: ['name', 'description', 'category', 'pointsRequired', 'rewardValue', 'limit'],
} as const;

export function RewardsPage(): ReactNode {
  const me = useMe();
  const storeId = me.data?.storeId ?? '';
  const rewards = useWholeList(listRewards, storeId ? { params: { storeId } } : null);
  const settings = useQuery(getSettings, {});
  const list = me.state.status === 'failed' ? me.state : rewards.state;

  return (
    <RewardsScreen
      catalog={joinLoadables(list, settings.state, (all, store) => ({ rewards: all, store }))}
      onRetry={useManualRefresh(me, rewards, settings).onRefresh}
      onSave={(body, id) =>
        submit(
          () =>
            (id
              ? api.call(updateReward, { params: { storeId, id }, body })
              : api.call(createReward, { params: { storeId }, body })
            ).then(rewards.refresh),
          { routes },
        )
      }
      onActiveChange={(id, isActive) =>
        submit(() =>
          api
            .call(updateReward, { params: { storeId, id }, body: { isActive } })
            .then(rewards.refresh),
        )
      }
      onArchive={(id) =>
        submit(() => api.call(archiveReward, { params: { storeId, id } }).then(rewards.refresh))
      }
    />
  );
}
