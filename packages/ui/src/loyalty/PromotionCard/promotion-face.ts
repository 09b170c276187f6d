import type { Promotion, PromotionState, PromotionType } from '@regulars/domain/promotions';
import { promotionCardMessages } from '../../messages/en/promotion-card';
import { useFormat } from '../../messages/use-format';
import { useMessages } from '../../messages/use-messages';
import type { Tone } from '../../theme/tones';
import type { TicketProps } from '../Ticket/Ticket';

export const PROMOTION_STATE_TONES: Record<PromotionState, Tone> = {
  active: 'positive',
  upcoming: 'caution',
  expired: 'neutral',
};

const CAPTIONS = {
  PERCENTAGE_DISCOUNT: 'discountCaption',
  FIXED_DISCOUNT: 'discountCaption',
  FREE_ITEM: 'itemCaption',
  POINTS_MULTIPLIER: 'multiplierCaption',
} as const satisfies Record<PromotionType, string>;

type Face = Pick<TicketProps, 'figure' | 'caption' | 'title' | 'description'> & { dates: string };

/** The words on a promotion's ticket, the same for the customer and the owner. */
export function usePromotionFace(
  promotion: Omit<Promotion, 'id'>,
  timeZone: string | undefined,
): Face {
  const texts = useMessages(promotionCardMessages);
  const format = useFormat();
  const { name, description, startDate, endDate, promotionType, promotionValue } = promotion;
  return {
    figure: texts.value({ type: promotionType, amount: promotionValue }),
    caption: texts[CAPTIONS[promotionType]],
    title: name,
    description,
    dates:
      startDate &&
      endDate &&
      `${format.date(startDate, timeZone)} – ${format.date(endDate, timeZone)}`,
  };
}
