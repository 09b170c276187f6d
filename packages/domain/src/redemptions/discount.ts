import { formatRewardValue } from '../rewards/reward-state';
import type { Redemption } from './redemption';

/** What to take off at the register, such as "$5 off". Nothing for a free item or a multiplier. */
export function discountOf({
  reward,
  promotion,
}: Pick<Redemption, 'reward' | 'promotion'>): string | undefined {
  const type = promotion?.promotionType ?? reward?.rewardType;
  const value = promotion?.promotionValue ?? reward?.rewardValue;
  return value && (type === 'FIXED_DISCOUNT' || type === 'PERCENTAGE_DISCOUNT')
    ? formatRewardValue(type, String(value))
    : undefined;
}
