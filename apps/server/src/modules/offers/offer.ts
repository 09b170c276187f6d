import type { FormErrors } from '@regulars/domain/errors';
import { toHundredths } from '@regulars/domain/points';
import { badRequest } from '../../platform/errors';
import type { OfferColumns } from './tables';

interface OfferText {
  name: string;
  description?: string | null;
  category?: string | null;
}

type SharedColumns = Pick<
  OfferColumns<unknown>,
  'name' | 'description' | 'category' | 'valueHundredths'
>;

export function offerColumns(offer: OfferText, value?: number | string | null): SharedColumns {
  return {
    name: offer.name,
    description: offer.description || null,
    category: offer.category || null,
    valueHundredths: value == null ? null : (toHundredths(value) ?? null),
  };
}

export function offerValue({ valueHundredths }: SharedColumns): number | null {
  return valueHundredths === null ? null : valueHundredths / 100;
}

/** For rules that span fields, which can only be checked once a change is merged in. */
export function refuseInvalid(errors: FormErrors<string>): void {
  for (const [field, message] of Object.entries(errors)) {
    if (message) throw badRequest(message, { field });
  }
}
