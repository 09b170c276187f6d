import {
  formatPromotionValue,
  PROMOTION_STATE_LABELS,
  type PromotionType,
} from '@regulars/domain/promotions';
import { defineMessages } from '../define-messages';

export const promotionCardMessages = defineMessages('promotionCard', {
  active: PROMOTION_STATE_LABELS.active,
  upcoming: PROMOTION_STATE_LABELS.upcoming,
  expired: PROMOTION_STATE_LABELS.expired,
  redeemed: 'Redeemed',
  redeem: 'Redeem',
  discountCaption: 'off',
  itemCaption: 'item',
  multiplierCaption: 'points',
  value: ({ type, amount }: { type: PromotionType; amount: number | null | undefined }) =>
    formatPromotionValue(type, amount),
});
