export { type Awarded, awardPurchase, type Purchase } from './award-service';
export { findOrder, type OrderRow } from './queries';
export { refundOrder, type RefundRequest } from './refund-service';
