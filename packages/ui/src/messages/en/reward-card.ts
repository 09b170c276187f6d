import { formatRewardValue, REWARD_STATE_LABELS, type RewardType } from '@regulars/domain/rewards';
import { defineMessages } from '../define-messages';

export const rewardCardMessages = defineMessages('rewardCard', {
  available: REWARD_STATE_LABELS.available,
  alreadyRedeemed: REWARD_STATE_LABELS.alreadyRedeemed,
  limitReached: REWARD_STATE_LABELS.limitReached,
  insufficientPoints: REWARD_STATE_LABELS.insufficientPoints,
  inactive: REWARD_STATE_LABELS.inactive,
  unit: ({ count }: { count: number }, format) =>
    format.plural(count, { one: 'point', other: 'points' }),
  value: ({ type, amount }: { type: RewardType; amount: number }) =>
    formatRewardValue(type, String(amount)),
  usedOfLimit: ({ used, limit }: { used: number; limit: number }, format) =>
    `Today: ${format.number(used)} / ${format.number(limit)}`,
  usedWithoutLimit: ({ used }: { used: number }, format) =>
    `Today: ${format.number(used)} / unlimited`,
});
