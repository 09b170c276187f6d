import { formatCount, formatNumber } from '@regulars/domain/points';
import type { RedemptionStats } from '@regulars/domain/redemptions';
import { CircleCheck, Coins, Gift, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { StatCard, StatGroup } from '../../../patterns/StatCard/StatCard';
import { Banner } from '../../../primitives/Banner/Banner';

export function ActivityFigures({ stats }: { stats: Loadable<RedemptionStats> }): ReactNode {
  if (stats.status === 'failed') return <Banner>{stats.message}</Banner>;
  if (stats.status === 'loading') return <Figures />;
  return (
    <>
      {stats.refreshError && <Banner>These totals may be out of date.</Banner>}
      <Figures data={stats.data} />
    </>
  );
}

function Figures({ data }: { data?: RedemptionStats }): ReactNode {
  const rewards = data?.rewardRedemptions;
  return (
    <StatGroup>
      <StatCard
        label="Pending"
        icon={Hourglass}
        tone="caution"
        value={rewards?.pendingRedemptions}
        description="Waiting at the counter"
      />
      <StatCard
        label="Completed"
        icon={CircleCheck}
        tone="positive"
        value={rewards?.completedRedemptions}
        description={
          rewards && `Rewards handed over; ${formatNumber(rewards.cancelledRedemptions)} cancelled`
        }
      />
      <StatCard
        label="Total Redemptions"
        icon={Gift}
        value={rewards?.totalRedemptions}
        description={
          data && `Plus ${formatCount(data.promotionRedemptions.totalRedemptions, 'promotion')}`
        }
      />
      <StatCard
        label="Points Redeemed"
        icon={Coins}
        value={rewards?.totalPointsRedeemed}
        description="Spent on rewards"
      />
    </StatGroup>
  );
}
