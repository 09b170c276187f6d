import { sql } from 'kysely';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Db } from '../../platform/database/tables';

/** Hides the store, forgets its keys and unsent texts, and frees its subdomain and its staff's emails. */
export async function markDeleted(db: Db, { id }: StoreSettings, now: Date): Promise<void> {
  await db
    .updateTable('stores')
    .set({
      deletedAt: now,
      isActive: false,
      // Not a valid subdomain, so no other store can have it.
      subdomain: `deleted ${id}`,
      pointsExpiryDays: 0,
      cloverApiKeyEncrypted: null,
      ghlApiKeyEncrypted: null,
      ghlFineTokenEncrypted: null,
    })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('accounts').where('storeId', '=', id).execute();
  await db
    .deleteFrom('textMessages')
    .where('storeId', '=', id)
    .where('status', '=', 'waiting')
    .execute();
  await db.deleteFrom('storeGroupMembers').where('storeId', '=', id).execute();
}

/** Their history goes with them, by cascade. Returns how many went. */
export async function removeCustomers(db: Db, storeId: string, limit: number): Promise<number> {
  // The order keeps the search on an index, which skips the rows that earlier batches removed.
  const { numAffectedRows } = await sql`
    delete from customers where id = any(array(
      select id from customers where store_id = ${storeId} order by created_at limit ${limit}
    ))`.execute(db);
  return Number(numAffectedRows);
}

/** Every row that the store still owns goes with it, by cascade. */
export async function removeStore(db: Db, id: string): Promise<void> {
  await db.deleteFrom('stores').where('id', '=', id).execute();
}
