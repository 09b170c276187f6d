import type { Generated } from 'kysely';

/** What rewards, promotions and their redemptions share. */
export interface OfferColumns<Type> {
  id: Generated<string>;
  position: Generated<number>;
  storeId: string;
  name: string;
  description: string | null;
  category: string | null;
  type: Type;
  valueHundredths: number | null;
  createdAt: Date;
}
