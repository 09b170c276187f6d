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
      cloverApiKeyEncrypted: null,
      ghlApiKeyEncrypted: null,
      ghlFineTokenEncrypted: null,
    })
    .where('id', '=', id)
    .execute();
}

/** Its stores and every row that they still own go with it, by cascade. */
export async function removeProgram(db: Db, id: string): Promise<void> {
  await db.deleteFrom('programs').where('id', '=', id).execute();
}
