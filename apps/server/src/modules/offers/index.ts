import type { Module } from '../../platform/module';
import { offerHooks } from './hooks';
import { promotionRoutes } from './promotions/routes';
import { redemptionRoutes } from './redemptions/routes';
import { rewardRoutes } from './rewards/routes';

export { isOfferedAt } from './places';
export { createPromotion, redeemPromotion } from './promotions/service';
export {
  bestMultiplier,
  returnMultiplier,
  spendMultiplier,
  unusedMultipliers,
  type Multiplier,
} from './redemptions/multiplier-queries';
export { listBlockedOfferIds } from './redemptions/queries';
export { changeRedemption } from './redemptions/status-service';
export { copyRewards, createReward, redeemReward } from './rewards/service';

export const offers: Module = {
  routes: [...rewardRoutes, ...promotionRoutes, ...redemptionRoutes],
  hooks: offerHooks,
};
