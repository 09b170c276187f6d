import type { Selectable } from 'kysely';
import { storeNotFound } from '../errors';
import type { Db, Tables } from './tables';

/** A store's row, with its program's rules. Its keys stay encrypted until `secrets.decrypt` is asked for them. */
export type StoreSettings = Selectable<Tables['storeSettings']>;

export async function loadStoreSettings(db: Db, id: string): Promise<StoreSettings> {
  const store = await db
    .selectFrom('storeSettings')
    .selectAll()
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  if (!store) throw storeNotFound(id);
  return store;
}

/** A program's stores, oldest first. `withDeleted` adds those of which only the history is left. */
export function listLocations(
  db: Db,
  programId: string,
  { withDeleted = false } = {},
): Promise<StoreSettings[]> {
  return db
    .selectFrom('storeSettings')
    .selectAll()
    .where('programId', '=', programId)
    .$if(!withDeleted, (query) => query.where('deletedAt', 'is', null))
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}
