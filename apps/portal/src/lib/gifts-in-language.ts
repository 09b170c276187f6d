import type { Standing } from '@regulars/domain/points';
import type { Reward } from '@regulars/domain/rewards';

/** Gifts take the names that these rewards have, in whatever language that is. */
export function withGiftNames(standing: Standing, rewards: readonly Reward[]): Standing {
  const gifts = standing.gifts.map((gift) => ({
    ...gift,
    rewardName: rewards.find(({ id }) => id === gift.rewardId)?.name ?? gift.rewardName,
  }));
  return { ...standing, gifts };
}
