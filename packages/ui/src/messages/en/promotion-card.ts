import { defineMessages } from '../define-messages';

export const promotionCardMessages = defineMessages('promotionCard', {
  active: 'Active',
  upcoming: 'Upcoming',
  expired: 'Expired',
  redeemed: 'Redeemed',
  redeem: 'Redeem',
  discountCaption: 'off',
  itemCaption: 'item',
  multiplierCaption: 'points',
  freeItem: 'FREE',
});
