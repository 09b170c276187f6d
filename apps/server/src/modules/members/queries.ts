import type { Insertable, Updateable } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { LockedMember, Member } from '../ledger/service';
import type { CustomersTable } from './tables';

export type NewMemberRow = Insertable<CustomersTable> & { id: string };

export function findMember(
  { db }: StoreTransaction,
  column: 'id' | 'phone' | 'referralCode',
  value: string,
): Promise<Member | undefined> {
  return db.selectFrom('customers').selectAll().where(column, '=', value).executeTakeFirst();
}

/** Undefined when the phone or the code is taken. Until the commit, nobody else can reach the row. */
export function insertMember(
  { db }: StoreTransaction,
  row: NewMemberRow,
): Promise<LockedMember | undefined> {
  return db
    .insertInto('customers')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .$castTo<LockedMember>()
    .executeTakeFirst();
}

export async function updateMember(
  { db, now }: StoreTransaction,
  member: LockedMember,
  change: Updateable<CustomersTable>,
): Promise<void> {
  const updated = await db
    .updateTable('customers')
    .set({ ...change, updatedAt: now })
    .where('id', '=', member.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  Object.assign(member, updated);
}

export async function listFriendIds({ db }: StoreTransaction, id: string): Promise<string[]> {
  const rows = await db.selectFrom('customers').select('id').where('referrerId', '=', id).execute();
  return rows.map((friend) => friend.id);
}

/** Ledger entries stay where they were posted; everything else follows the customer. */
export function moveHistory(tx: StoreTransaction, sourceId: string, targetId: string): void {
  const { db } = tx;
  for (const table of ['orders', 'redemptions', 'checkouts', 'referralBonuses'] as const) {
    tx.defer(
      db.updateTable(table).set({ customerId: targetId }).where('customerId', '=', sourceId),
    );
  }
  const targetDays = db.selectFrom('visits').select('localDay').where('customerId', '=', targetId);
  tx.defer(
    db
      .updateTable('visits')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .where('localDay', 'not in', targetDays),
  );
  tx.defer(
    db
      .updateTable('customers')
      .set({ referrerId: targetId })
      .where('referrerId', '=', sourceId)
      .where('id', '<>', targetId),
  );
}
