import type { RedemptionStats } from '@regulars/domain/redemptions';
import { CircleCheck, Coins, Gift, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerActivitiesMessages } from '../../../messages/en/staff/owner-activities';
import { useMessages } from '../../../messages/use-messages';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { StatCard, StatGroup } from '../../../patterns/StatCard/StatCard';
import { Banner } from '../../../primitives/Banner/Banner';

export function ActivityFigures({ stats }: { stats: Loadable<RedemptionStats> }): ReactNode {
  const texts = useMessages(ownerActivitiesMessages);
  if (stats.status === 'failed') return <Banner>{stats.message}</Banner>;
  if (stats.status === 'loading') return <Figures />;
  return (
    <>
      {stats.refreshError && <Banner>{texts.totalsStale}</Banner>}
      <Figures data={stats.data} />
    </>
  );
}

function Figures({ data }: { data?: RedemptionStats }): ReactNode {
  const texts = useMessages(ownerActivitiesMessages);
  const rewards = data?.rewardRedemptions;
  return (
    <StatGroup>
      <StatCard
        label={texts.pending}
        icon={Hourglass}
        tone="caution"
        value={rewards?.pendingRedemptions}
        description={texts.waitingAtTheCounter}
      />
      <StatCard
        label={texts.completed}
        icon={CircleCheck}
        tone="positive"
        value={rewards?.completedRedemptions}
        description={
          rewards && texts.handedOverNote({ cancelledRedemptions: rewards.cancelledRedemptions })
        }
      />
      <StatCard
        label={texts.totalRedemptions}
        icon={Gift}
        value={rewards?.totalRedemptions}
        description={
          data &&
          texts.plusPromotions({ totalRedemptions: data.promotionRedemptions.totalRedemptions })
        }
      />
      <StatCard
        label={texts.pointsRedeemed}
        icon={Coins}
        value={rewards?.totalPointsRedeemed}
        description={texts.spentOnRewards}
      />
    </StatGroup>
  );
}
