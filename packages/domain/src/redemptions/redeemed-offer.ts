import { formatPromotionValue } from '../promotions/promotion-state';
import { formatRewardValue } from '../rewards/reward-state';
import type { Redemption } from './redemption';

export interface RedeemedOffer {
  kind: 'reward' | 'promotion';
  title: string;
  /** What to hand over, such as "20% off" or "2x". */
  value?: string;
  description?: string;
  category?: string;
}

/** One shape for what was redeemed, whichever kind it is. */
export function redeemedOffer({ reward, promotion }: Redemption): RedeemedOffer {
  const offer = promotion ?? reward;
  const details = {
    description: offer?.description ?? undefined,
    category: offer?.category ?? undefined,
  };
  if (promotion) {
    const { name, promotionType, promotionValue } = promotion;
    const value = promotionType ? formatPromotionValue(promotionType, promotionValue) : undefined;
    return { kind: 'promotion', title: name ?? 'Promotion', value, ...details };
  }
  const value = reward?.rewardType
    ? formatRewardValue(reward.rewardType, reward.rewardValue)
    : undefined;
  return { kind: 'reward', title: reward?.name ?? reward?.title ?? 'Reward', value, ...details };
}
