import type { PromotionType } from '@regulars/domain/promotions';
import type { RewardType } from '@regulars/domain/rewards';
import type { ReactNode } from 'react';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { NumberField, type NumberFieldProps } from '../../../primitives/NumberField/NumberField';

type OfferType = RewardType | PromotionType;

export const OFFER_TYPE_LABELS: Record<OfferType, string> = {
  FREE_ITEM: 'Free item',
  PERCENTAGE_DISCOUNT: 'Percent off',
  FIXED_DISCOUNT: 'Dollars off',
  BOGO: 'Buy one, get one',
  POINTS_MULTIPLIER: 'Points multiplier',
};

/** Where the value starts when a type is chosen, so that 20 percent never becomes 20 items. */
export const STARTING_VALUES: Record<OfferType, number | null> = {
  FREE_ITEM: 1,
  PERCENTAGE_DISCOUNT: 10,
  FIXED_DISCOUNT: 5,
  BOGO: null,
  POINTS_MULTIPLIER: 2,
};

const FIELDS: Record<OfferType, Omit<NumberFieldProps, 'value' | 'onChange'> | undefined> = {
  FREE_ITEM: { label: 'Quantity' },
  PERCENTAGE_DISCOUNT: { label: 'Discount', suffix: '%', step: 0.01, isRequired: true },
  FIXED_DISCOUNT: { label: 'Discount', prefix: '$', step: 0.01, isRequired: true },
  BOGO: undefined,
  POINTS_MULTIPLIER: { label: 'Multiplier', suffix: 'times', step: 0.01, isRequired: true },
};

/** The figure that an offer of this type needs, if it needs one. */
export function OfferValueField({
  type,
  ...binding
}: FieldBinding<number | null> & { type: OfferType }): ReactNode {
  const field = FIELDS[type];
  return field && <NumberField key={type} {...field} {...binding} />;
}
