export { REWARD_TYPES, rewardSchema, type Reward, type RewardType } from './reward';
export {
  NEW_REWARD_DEFAULTS,
  validateReward,
  type NewReward,
  type RewardChange,
} from './reward-fields';
export {
  formatRewardValue,
  nextReward,
  redeemRefusal,
  REWARD_STATE_LABELS,
  rewardState,
  type RewardState,
} from './reward-state';
export type { Gift, GiftOccasion, GiftRule, NewGift } from './gift';
