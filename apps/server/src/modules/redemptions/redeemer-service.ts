import type { StoreTransaction } from '../../platform/database/transaction';
import { type LockedMember, lockHolder, present } from '../ledger/service';
import { listBlockedOfferIds } from './queries';

export interface Redeemer {
  member: LockedMember;
  /** The rewards and promotions that they cannot take again just now. */
  blocked: Set<string | null>;
}

/** One round trip. The read runs after the lock, so it sees whatever that waited for. */
export async function lockRedeemer(tx: StoreTransaction, customerId: string): Promise<Redeemer> {
  const [holder, blocked] = await Promise.all([
    lockHolder(tx, customerId),
    listBlockedOfferIds(tx, customerId),
  ]);
  const member = present(holder);
  const wasMerged = member.id !== customerId;
  return { member, blocked: wasMerged ? await listBlockedOfferIds(tx, member.id) : blocked };
}
