export { listHistory, listRedemptions, readRedemptionStats } from './list-service';
export { findBestMultiplier, returnMultiplier, spendMultiplier } from './multiplier-queries';
export {
  countPromotionRedemptions,
  countRedeemedToday,
  listBlockedOfferIds,
  setRepeatable,
} from './queries';
export { lockRedeemer } from './redeemer-service';
export { changeRedemption, hideRedemption, recordRedemption } from './status-service';
