import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../platform/database/tables';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { LockedMember } from './member';

// Lower id first, everywhere: two customers can be each other's counterpart in two transactions.
function locking({ db }: StoreTransaction): SelectQueryBuilder<Tables, 'customers', LockedMember> {
  return db
    .selectFrom('customers')
    .selectAll()
    .orderBy('id')
    .forNoKeyUpdate()
    .$castTo<LockedMember>();
}

export function lockByIds(tx: StoreTransaction, ids: readonly string[]): Promise<LockedMember[]> {
  // A list of values lets the plan for the usual one or two be reused.
  return locking(tx)
    .where((eb) => (ids.length > 3 ? eb('id', '=', eb.fn.any(eb.val(ids))) : eb('id', 'in', ids)))
    .execute();
}

export function lockByPhone(tx: StoreTransaction, phone: string): Promise<LockedMember[]> {
  return locking(tx).where('phone', '=', phone).execute();
}

export function lockWithReferrer(tx: StoreTransaction, id: string): Promise<LockedMember[]> {
  return locking(tx)
    .where((eb) =>
      eb('id', 'in', [id, eb.selectFrom('customers').select('referrerId').where('id', '=', id)]),
    )
    .execute();
}

export async function listOverdueIds(tx: StoreTransaction, cutoff: Date): Promise<string[]> {
  const rows = await tx.db
    .selectFrom('customers')
    .select('id')
    .where('balance', '>', 0)
    .where('expiryClockStartedAt', '<', cutoff)
    .execute();
  return rows.map(({ id }) => id);
}
