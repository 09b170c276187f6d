import type { Gift, Reward } from '@regulars/domain/rewards';

/** The reward that a gift is for, if this location can hand it over now. */
export function rewardOfGift({ rewardId }: Gift, rewards: readonly Reward[]): Reward | undefined {
  return rewards.find(({ id, isActive, isExceeded }) => id === rewardId && isActive && !isExceeded);
}
