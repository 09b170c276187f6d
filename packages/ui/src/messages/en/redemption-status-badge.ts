import { defineMessages } from '../define-messages';

export const redemptionStatusBadgeMessages = defineMessages('redemptionStatusBadge', {
  pending: 'Pending',
  completed: 'Completed',
  redeemed: 'Redeemed',
  cancelled: 'Cancelled',
});
