import type { StoreSettings } from '../../platform/database/store-settings';
import type { Db } from '../../platform/database/tables';

/** Hides the store, forgets its keys and frees its subdomain. */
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
}

/** Every row that the store still owns goes with it, by cascade. */
export async function removeStore(db: Db, id: string): Promise<void> {
  await db.deleteFrom('stores').where('id', '=', id).execute();
}
