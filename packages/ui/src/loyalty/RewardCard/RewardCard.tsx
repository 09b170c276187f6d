import { formatNumber } from '@regulars/domain/points';
import {
  formatRewardValue,
  REWARD_STATE_LABELS,
  rewardState,
  type Reward,
  type RewardState,
} from '@regulars/domain/rewards';
import type { ReactNode, Ref } from 'react';
import { Badge } from '../../primitives/Badge/Badge';
import type { Tone } from '../../theme/tones';
import { Ticket } from '../Ticket/Ticket';

const STATE_TONES: Record<RewardState, Tone> = {
  available: 'positive',
  alreadyRedeemed: 'accent',
  limitReached: 'caution',
  insufficientPoints: 'neutral',
  inactive: 'neutral',
};

export interface RewardCardProps {
  /** A saved reward, or the draft of one. */
  reward: Omit<Reward, 'id'>;
  /** The customer's points. Leave it out to preview the reward as affordable. */
  balance?: number;
  /** Makes the card a button, while the reward is available. */
  onPress?: () => void;
  className?: string;
  ref?: Ref<HTMLElement>;
}

/** A reward as a customer sees it: its cost, what it is, and whether they can have it now. */
export function RewardCard({
  reward,
  balance = Infinity,
  onPress,
  ...rest
}: RewardCardProps): ReactNode {
  const { name, description, category, pointsRequired, rewardType, rewardValue, limit, used } =
    reward;
  const state = rewardState(reward, balance);

  return (
    <Ticket
      {...rest}
      figure={formatNumber(pointsRequired)}
      caption={pointsRequired === 1 ? 'point' : 'points'}
      title={name}
      description={description}
      facts={[
        category,
        rewardType && formatRewardValue(rewardType, rewardValue),
        `Today: ${formatNumber(used ?? 0)} / ${limit ? formatNumber(limit) : 'unlimited'}`,
      ]}
      isDimmed={state !== 'available'}
      onPress={state === 'available' ? onPress : undefined}
    >
      <Badge size="md" tone={STATE_TONES[state]}>
        {REWARD_STATE_LABELS[state]}
      </Badge>
    </Ticket>
  );
}
