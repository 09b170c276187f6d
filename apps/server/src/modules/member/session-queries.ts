import { after, DAY } from '../../platform/clock';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Db } from '../../platform/database/tables';
import type { StoreTransaction } from '../../platform/database/transaction';
import { isAmong } from '../../platform/database/values';

const IDLE_LIMIT = 400 * DAY;

export async function insertSession(
  { db, store, now }: StoreTransaction,
  customerId: string,
  tokenHash: string,
): Promise<void> {
  await db
    .insertInto('memberSessions')
    .values({ storeId: store.id, customerId, tokenHash, lastSeenAt: now })
    .execute();
}

export function selectSession(
  db: Db,
  tokenHash: string,
  now: Date,
): Promise<
  (StoreSettings & { sessionId: string; customerId: string; lastSeenAt: Date }) | undefined
> {
  return db
    .selectFrom('memberSessions')
    .innerJoin('storeSettings', 'storeSettings.id', 'storeId')
    .selectAll('storeSettings')
    .select(['memberSessions.id as sessionId', 'customerId', 'lastSeenAt'])
    .where('tokenHash', '=', tokenHash)
    .where('lastSeenAt', '>', after(now, -IDLE_LIMIT))
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}

export async function touchSession(db: Db, id: string, lastSeenAt: Date): Promise<void> {
  await db.updateTable('memberSessions').set({ lastSeenAt }).where('id', '=', id).execute();
}

export async function deleteSessions(
  db: Db,
  column: 'id' | 'customerId',
  ids: string[],
): Promise<void> {
  await db.deleteFrom('memberSessions').where(isAmong(column, ids)).execute();
}

export async function deleteIdleSessions(db: Db, now: Date): Promise<void> {
  await db
    .deleteFrom('memberSessions')
    .where('lastSeenAt', '<=', after(now, -IDLE_LIMIT))
    .execute();
}
