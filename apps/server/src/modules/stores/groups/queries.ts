import type { Page, PageRange } from '@regulars/domain/pagination';
import type { StoreGroup } from '@regulars/domain/stores';
import { sql } from 'kysely';
import { holds, selectPage } from '../../../platform/database/paging';
import type { Db } from '../../../platform/database/tables';

const members = sql<StoreGroup['stores']>`(
  select coalesce(json_agg(json_build_object('id', stores.id, 'name', stores.name)
    order by lower(stores.name), stores.id), '[]')
  from store_group_members join stores on stores.id = store_group_members.store_id
  where store_group_members.group_id = store_groups.id)`.as('stores');

export function selectGroups(db: Db, search: string, range: PageRange): Promise<Page<StoreGroup>> {
  const query = db
    .selectFrom('storeGroups')
    .select(['id', 'name', members])
    .where((eb) => holds(eb.ref('name'), search))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  return selectPage(query, range);
}

export function selectGroup(db: Db, id: string): Promise<StoreGroup> {
  return db
    .selectFrom('storeGroups')
    .select(['id', 'name', members])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

/** Whether the group exists. It cannot change until the transaction ends. */
export async function lockGroup(db: Db, id: string): Promise<boolean> {
  const rows = await db
    .selectFrom('storeGroups')
    .select('id')
    .where('id', '=', id)
    .forUpdate()
    .execute();
  return rows.length > 0;
}

export function insertGroup(db: Db, name: string, createdAt: Date): Promise<{ id: string }> {
  return db
    .insertInto('storeGroups')
    .values({ name, createdAt })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export async function renameGroup(db: Db, id: string, name: string): Promise<void> {
  await db.updateTable('storeGroups').set({ name }).where('id', '=', id).execute();
}

export function removeGroup(db: Db, id: string): Promise<{ id: string; name: string } | undefined> {
  return db
    .deleteFrom('storeGroups')
    .where('id', '=', id)
    .returning(['id', 'name'])
    .executeTakeFirst();
}

/** Returns the ids that name a store. The lock keeps those from being deleted meanwhile. */
export async function replaceMembers(
  db: Db,
  groupId: string,
  storeIds: string[],
): Promise<Set<string>> {
  await db.deleteFrom('storeGroupMembers').where('groupId', '=', groupId).execute();
  const existing = db
    .selectFrom('stores')
    .select([sql`${groupId}::uuid`.as('groupId'), 'id'])
    .where('id', '=', sql<string>`any(${storeIds}::uuid[])`)
    .where('deletedAt', 'is', null)
    .forKeyShare();
  const added = await db
    .insertInto('storeGroupMembers')
    .columns(['groupId', 'storeId'])
    .expression(existing)
    .returning('storeId')
    .execute();
  return new Set(added.map(({ storeId }) => storeId));
}
