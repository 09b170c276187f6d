import type { SpanishWording } from '@regulars/domain/customers';
import type { Generated } from 'kysely';
import type { Json } from '../../platform/database/tables';

/** What rewards, promotions and their redemptions share. */
export interface OfferColumns<Type> {
  id: Generated<string>;
  position: Generated<number>;
  name: string;
  description: string | null;
  category: string | null;
  type: Type;
  valueHundredths: number | null;
  createdAt: Date;
}

/** Rewards and promotions are the program's. */
export interface OfferPlaces {
  programId: string;
  spanish: Json<SpanishWording> | null;
  /** The locations that offer it. Empty means all, also those that open later. */
  storeIds: Generated<string[]>;
}
