import type { Page, PageRange } from '@regulars/domain/pagination';
import type { StoreSearchType } from '@regulars/domain/stores';
import { sql, type Insertable, type Updateable } from 'kysely';
import { holds, selectPage } from '../../platform/database/paging';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Db, StoresTable } from '../../platform/database/tables';

export interface StoreFilter {
  active?: boolean;
  search?: string;
  searchType?: StoreSearchType;
}

const SEARCHED = {
  name: sql<string>`name`,
  subdomain: sql<string>`subdomain`,
  id: sql<string>`id::text`,
};

export async function insertStore(db: Db, store: Insertable<StoresTable>): Promise<void> {
  await db.insertInto('stores').values(store).execute();
}

export async function writeStore(
  db: Db,
  id: string,
  change: Updateable<StoresTable>,
): Promise<void> {
  await db.updateTable('stores').set(change).where('id', '=', id).execute();
}

export function selectStoreBySubdomain(
  db: Db,
  subdomain: string,
): Promise<StoreSettings | undefined> {
  return db
    .selectFrom('storeSettings')
    .selectAll()
    .where('subdomain', '=', subdomain)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}

export function selectStores(
  db: Db,
  { active, search, searchType = 'name' }: StoreFilter,
  range: PageRange,
): Promise<Page<StoreSettings>> {
  let query = db
    .selectFrom('storeSettings')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  if (active !== undefined) query = query.where('isActive', '=', active);
  if (search) query = query.where(holds(SEARCHED[searchType], search));
  return selectPage(query, range);
}

/** How many stores `selectStores` puts before this one. */
export function selectPosition(db: Db, id: string): Promise<{ position: number } | undefined> {
  return db
    .selectFrom('stores as own')
    .select(
      sql<number>`(select count(*) from stores
        where deleted_at is null and (created_at, id) > (own.created_at, own.id))`.as('position'),
    )
    .where('own.id', '=', id)
    .where('own.deletedAt', 'is', null)
    .executeTakeFirst();
}

/** Whether another store that takes its sales from Clover has this one's merchant ID. */
export async function isMerchantTaken(
  db: Db,
  store: StoreSettings,
  { byOlder = false } = {},
): Promise<boolean> {
  if (store.orderingSystem !== 'clover' || !store.cloverMerchantId) return false;
  const merchantOf = sql`upper(case when granted_register = 'clover' then granted_account_id
    when granted_register is null and ordering_system = 'clover' then clover_merchant_id end)`;
  const other = await db
    .selectFrom('storeSettings')
    .select('id')
    .where(merchantOf, '=', store.cloverMerchantId.toUpperCase())
    .where('deletedAt', 'is', null)
    .where('id', '<>', store.id)
    .$if(byOlder, (query) =>
      query
        .where('isActive', '=', true)
        .where(sql<boolean>`(created_at, id) < (${store.createdAt}, ${store.id})`),
    )
    .executeTakeFirst();
  return other !== undefined;
}
