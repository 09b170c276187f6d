import type { RewardType } from '@regulars/domain/rewards';
import type { rewardCardMessages } from '../../messages/en/reward-card';
import type { Texts } from '../../messages/use-messages';

/** "20% off", "2 free items". */
export function describeValue(
  type: RewardType,
  value: string | number | null | undefined,
  texts: Texts<typeof rewardCardMessages>,
): string {
  const worth = { amount: Number(value ?? 0) };
  return {
    PERCENTAGE_DISCOUNT: texts.percentOff(worth),
    FIXED_DISCOUNT: texts.dollarsOff(worth),
    FREE_ITEM: texts.freeItems(worth),
    BOGO: texts.twoForOne,
  }[type];
}
