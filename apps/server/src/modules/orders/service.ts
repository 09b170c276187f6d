export { type Awarded, awardPurchase, type Purchase } from './award-service';
export { findOrder, type OrderRow } from './queries';
export { payBonusAfterMerge } from './referral-service';
export { refundOrder, type RefundRequest } from './refund-service';
