import type { Selectable } from 'kysely';
import { storeNotFound } from '../errors';
import type { Db, StoresTable } from './tables';

/** A store's row. Its keys stay encrypted until `secrets.decrypt` is asked for them. */
export type StoreSettings = Selectable<StoresTable>;

export async function loadStoreSettings(db: Db, id: string): Promise<StoreSettings> {
  const store = await db
    .selectFrom('stores')
    .selectAll()
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  if (!store) throw storeNotFound(id);
  return store;
}
