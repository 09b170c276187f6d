import { listRewards } from '@regulars/domain/contract';
import type { Reward } from '@regulars/domain/rewards';
import { useWholeList, type Query } from '../../api/use-query';
import { useAuth } from '../../auth/use-auth';

export function useRewardList(): Query<Reward[]> {
  const storeId = useAuth().session?.user.storeId;
  return useWholeList(listRewards, storeId ? { params: { storeId } } : null);
}
