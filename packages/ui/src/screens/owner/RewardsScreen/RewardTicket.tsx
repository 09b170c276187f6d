import { formatNumber } from '@regulars/domain/points';
import { formatRewardValue, type Reward } from '@regulars/domain/rewards';
import type { ReactNode } from 'react';
import { Ticket } from '../../../loyalty/Ticket/Ticket';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Badge } from '../../../primitives/Badge/Badge';
import { describeEffort, type OfferStore } from '../Offers/offer-store';
import { OfferControls } from '../Offers/OfferControls';

interface RewardTicketProps {
  reward: Reward;
  store: OfferStore;
  /** Where it is offered, if not everywhere. */
  places?: string;
  onEdit: () => void;
  onActiveChange: (isActive: boolean) => Promise<SubmitResult>;
  onArchive: () => void;
}

function StateBadge({ isActive, isExceeded }: Pick<Reward, 'isActive' | 'isExceeded'>): ReactNode {
  if (!isActive) return <Badge hasDot>Paused</Badge>;
  return isExceeded ? (
    <Badge tone="caution" hasDot>
      At limit
    </Badge>
  ) : (
    <Badge tone="positive" hasDot>
      Active
    </Badge>
  );
}

export function RewardTicket({ reward, store, places, ...controls }: RewardTicketProps): ReactNode {
  const {
    name,
    description,
    pointsRequired,
    rewardType,
    rewardValue,
    limit,
    used,
    isActive,
    isExceeded,
  } = reward;
  return (
    <Ticket
      figure={formatNumber(pointsRequired)}
      caption={pointsRequired === 1 ? 'point' : 'points'}
      title={name}
      description={description}
      facts={[
        `Takes ${describeEffort(pointsRequired, store)} to earn`,
        rewardType && formatRewardValue(rewardType, rewardValue),
        places,
        reward.repeatable === false && 'Once per member',
        limit ? `${formatNumber(used ?? 0)}/${formatNumber(limit)}\u00a0today` : undefined,
      ]}
      isStacked
      isDimmed={!isActive}
    >
      <OfferControls
        name={name}
        isActive={isActive}
        badge={<StateBadge isActive={isActive} isExceeded={isExceeded} />}
        {...controls}
      />
    </Ticket>
  );
}
