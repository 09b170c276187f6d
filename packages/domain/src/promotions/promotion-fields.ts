import * as z from 'zod/mini';
import { formErrorsOf, type FormErrors } from '../errors/form-errors';
import { flag, oneOf, storeIdsField } from '../fields/requests';
import { offerTextShape, offerValueField, validateOfferValue } from '../rewards/offer-value';
import { isPlainDate } from '../time/plain-date';
import { PROMOTION_TYPES } from './promotion';

const MOMENT = /^.{10}T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/;

function isDateOrMoment(value: string): boolean {
  if (!isPlainDate(value.slice(0, 10))) return false;
  return value.length === 10 || (MOMENT.test(value) && !Number.isNaN(Date.parse(value)));
}

function bound(label: string): z.ZodMiniString<string> {
  return z
    .string(`${label} is required`)
    .check(
      z.minLength(1, `${label} is required`),
      z.refine(isDateOrMoment, `${label} must be a date such as 2026-06-30`),
    );
}

export const newPromotionSchema = z.object({
  ...offerTextShape,
  startDate: bound('Start date'),
  endDate: bound('End date'),
  promotionType: oneOf('Promotion type', PROMOTION_TYPES),
  promotionValue: z.nullish(offerValueField),
  isActive: z.optional(flag('The active switch')),
  /** The locations that offer it. None means all. */
  storeIds: z.optional(storeIdsField),
});

export const promotionChangeSchema = z.partial(newPromotionSchema);

export type NewPromotion = z.output<typeof newPromotionSchema>;
export type PromotionChange = z.output<typeof promotionChangeSchema>;

function endsBeforeItStarts({ startDate, endDate }: NewPromotion): boolean {
  return isPlainDate(startDate) || isPlainDate(endDate)
    ? endDate.slice(0, 10) < startDate.slice(0, 10)
    : Date.parse(endDate) < Date.parse(startDate);
}

export function validatePromotion(draft: NewPromotion): FormErrors<keyof NewPromotion> {
  const promotionValue = validateOfferValue(draft.promotionType, draft.promotionValue);
  return {
    ...(endsBeforeItStarts(draft) && { endDate: 'End date cannot be before the start date' }),
    ...formErrorsOf(newPromotionSchema, draft),
    ...(promotionValue && { promotionValue }),
  };
}
