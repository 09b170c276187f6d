import type { PromotionType } from '@regulars/domain/promotions';
import type { RewardType } from '@regulars/domain/rewards';
import type { ReactNode } from 'react';
import {
  ownerOffersMessages,
  type OwnerOffersTexts,
} from '../../../messages/en/staff/owner-offers';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { NumberField, type NumberFieldProps } from '../../../primitives/NumberField/NumberField';

type OfferType = RewardType | PromotionType;

export const offerTypeLabelsIn = (texts: OwnerOffersTexts): Record<OfferType, string> => ({
  FREE_ITEM: texts.freeItem,
  PERCENTAGE_DISCOUNT: texts.percentOff,
  FIXED_DISCOUNT: texts.dollarsOff,
  BOGO: texts.buyOneGetOne,
  POINTS_MULTIPLIER: texts.pointsMultiplier,
});

/** Where the value starts when a type is chosen, so that 20 percent never becomes 20 items. */
export const STARTING_VALUES: Record<OfferType, number | null> = {
  FREE_ITEM: 1,
  PERCENTAGE_DISCOUNT: 10,
  FIXED_DISCOUNT: 5,
  BOGO: null,
  POINTS_MULTIPLIER: 2,
};

const fieldsIn = (
  texts: OwnerOffersTexts,
): Record<OfferType, Omit<NumberFieldProps, 'value' | 'onChange'> | undefined> => ({
  FREE_ITEM: { label: texts.quantity },
  PERCENTAGE_DISCOUNT: { label: texts.discount, suffix: '%', step: 0.01, isRequired: true },
  FIXED_DISCOUNT: { label: texts.discount, prefix: '$', step: 0.01, isRequired: true },
  BOGO: undefined,
  POINTS_MULTIPLIER: { label: texts.multiplier, suffix: texts.times, step: 0.01, isRequired: true },
});

/** The figure that an offer of this type needs, if it needs one. */
export function OfferValueField({
  type,
  ...binding
}: FieldBinding<number | null> & { type: OfferType }): ReactNode {
  const texts = useMessages(ownerOffersMessages);
  const field = fieldsIn(texts)[type];
  return field && <NumberField key={type} {...field} {...binding} />;
}
