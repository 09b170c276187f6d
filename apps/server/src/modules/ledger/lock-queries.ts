import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import { statement } from '../../platform/database/statement';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { LockedMember } from './member';

// Lower id first, everywhere: two customers can be each other's counterpart in two transactions.
function locking(db: Db): SelectQueryBuilder<Tables, 'customers', LockedMember> {
  return db
    .selectFrom('customers')
    .selectAll()
    .orderBy('id')
    .forNoKeyUpdate()
    .$castTo<LockedMember>();
}

const byId = statement((db, { id }: { id: string }) => locking(db).where('id', '=', id));

const byPhone = statement((db, { phone }: { phone: string }) =>
  locking(db).where('phone', '=', phone),
);

const withReferrer = statement((db, { id }: { id: string }) =>
  locking(db).where('id', 'in', [
    id,
    db.selectFrom('customers').select('referrerId').where('id', '=', id),
  ]),
);

export function lockByIds(tx: StoreTransaction, ids: readonly string[]): Promise<LockedMember[]> {
  const [id] = ids;
  if (id && ids.length === 1) return tx.fetch(byId({ id }));
  return tx.fetch(locking(tx.db).where((eb) => eb('id', '=', eb.fn.any(eb.val(ids)))));
}

export function lockByPhone(tx: StoreTransaction, phone: string): Promise<LockedMember[]> {
  return tx.fetch(byPhone({ phone }));
}

export function lockWithReferrer(tx: StoreTransaction, id: string): Promise<LockedMember[]> {
  return tx.fetch(withReferrer({ id }));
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
