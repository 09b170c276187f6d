import type { SpanishWording } from '@regulars/domain/customers';
import { toHundredths } from '@regulars/domain/points';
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

export function spanishColumn(wording: SpanishWording | null | undefined): string | null {
  return wording ? JSON.stringify(wording) : null;
}
