import type { Insertable } from 'kysely';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Db, StoresTable } from '../../platform/database/tables';

export function insertStore(db: Db, store: Insertable<StoresTable>): Promise<StoreSettings> {
  return db.insertInto('stores').values(store).returningAll().executeTakeFirstOrThrow();
}
