import type { StoreTransaction } from '../../../platform/database/transaction';
import { present, type LockedCustomer } from '../../customers';
import { lockHolder } from '../../ledger';
import { listBlockedOfferIds } from './queries';

export interface Redeemer {
  customer: LockedCustomer;
  /** The rewards and promotions that they cannot take again just now. */
  blocked: Set<string | null>;
}

export async function lockRedeemer(tx: StoreTransaction, customerId: string): Promise<Redeemer> {
  const customer = present(await lockHolder(tx, customerId));
  return { customer, blocked: await listBlockedOfferIds(tx, customer.id) };
}
