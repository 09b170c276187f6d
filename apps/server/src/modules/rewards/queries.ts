import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Insertable, Selectable, Updateable } from 'kysely';
import { selectPage } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { RewardsTable } from './tables';

export type RewardRow = Selectable<RewardsTable>;
export type RewardColumns = Omit<Insertable<RewardsTable>, 'storeId' | 'createdAt'>;

export function findReward(
  { db }: StoreTransaction,
  id: string,
  { isLocked = false } = {},
): Promise<RewardRow | undefined> {
  return db
    .selectFrom('rewards')
    .selectAll()
    .where('id', '=', id)
    .where('archivedAt', 'is', null)
    .$if(isLocked, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
}

export function listRewardRows(
  { db }: StoreTransaction,
  page: PageRange,
): Promise<Page<RewardRow>> {
  const query = db
    .selectFrom('rewards')
    .selectAll()
    .where('archivedAt', 'is', null)
    .orderBy('pointsRequired')
    .orderBy('position');
  return selectPage(query, page);
}

export function insertReward(
  { db, store, now }: StoreTransaction,
  columns: RewardColumns,
): Promise<RewardRow> {
  return db
    .insertInto('rewards')
    .values({ ...columns, storeId: store.id, createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateRewardRow(
  { db }: StoreTransaction,
  id: string,
  columns: Updateable<RewardsTable>,
): Promise<RewardRow> {
  return db
    .updateTable('rewards')
    .set(columns)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
