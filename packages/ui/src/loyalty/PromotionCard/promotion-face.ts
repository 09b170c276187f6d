import {
  formatPromotionValue,
  type Promotion,
  type PromotionState,
  type PromotionType,
} from '@regulars/domain/promotions';
import { formatDate } from '@regulars/domain/time';
import type { Tone } from '../../theme/tones';
import type { TicketProps } from '../Ticket/Ticket';

export const PROMOTION_STATE_TONES: Record<PromotionState, Tone> = {
  active: 'positive',
  upcoming: 'caution',
  expired: 'neutral',
};

const CAPTIONS: Record<PromotionType, string> = {
  PERCENTAGE_DISCOUNT: 'off',
  FIXED_DISCOUNT: 'off',
  FREE_ITEM: 'item',
  POINTS_MULTIPLIER: 'points',
};

type Face = Pick<TicketProps, 'figure' | 'caption' | 'title' | 'description'> & { dates: string };

/** The words on a promotion's ticket, the same for the customer and the owner. */
export function promotionFace(
  promotion: Omit<Promotion, 'id'>,
  timeZone: string | undefined,
): Face {
  const { name, description, startDate, endDate, promotionType, promotionValue } = promotion;
  return {
    figure: formatPromotionValue(promotionType, promotionValue),
    caption: CAPTIONS[promotionType],
    title: name,
    description,
    dates:
      startDate &&
      endDate &&
      `${formatDate(startDate, timeZone)} – ${formatDate(endDate, timeZone)}`,
  };
}
