import { BLOCKING_STATUSES, type RedemptionStatus } from '@regulars/domain/redemptions';
import type { Insertable, Selectable, Updateable } from 'kysely';
import { statement } from '../../platform/database/statement';
import type { StoreTransaction } from '../../platform/database/transaction';
import { statusOn, today } from './settling';
import type { RedemptionsTable } from './tables';

/** `currentStatus` is `status`, with midnight's settling applied. */
export type RedemptionRow = Selectable<RedemptionsTable> & { currentStatus: RedemptionStatus };

export function findRedemption(
  tx: StoreTransaction,
  id: string,
): Promise<RedemptionRow | undefined> {
  return tx.db
    .selectFrom('redemptions')
    .selectAll()
    .select(statusOn(today(tx)).as('currentStatus'))
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}

const newRedemption = statement((db, row: Insertable<RedemptionsTable>) =>
  db.insertInto('redemptions').values(row),
);

export function insertRedemption(tx: StoreTransaction, row: Insertable<RedemptionsTable>): void {
  tx.defer(newRedemption(row));
}

export function updateRedemptionRow(
  tx: StoreTransaction,
  id: string,
  change: Updateable<RedemptionsTable>,
): void {
  tx.defer(tx.db.updateTable('redemptions').set(change).where('id', '=', id));
}

const blocking = statement((db, { customerId, day }: { customerId: string; day: string }) =>
  db
    .selectFrom('redemptions')
    .select(['rewardId', 'promotionId'])
    .where('customerId', '=', customerId)
    .where('deletedAt', 'is', null)
    .where(statusOn(day), 'in', BLOCKING_STATUSES),
);

/** The rewards and promotions that the customer cannot take again just now. */
export async function listBlockedOfferIds(
  tx: StoreTransaction,
  customerId: string,
): Promise<Set<string | null>> {
  const rows = await tx.fetch(blocking({ customerId, day: today(tx) }));
  return new Set(rows.map(({ rewardId, promotionId }) => rewardId ?? promotionId));
}

/** By reward. Hiding one that was handed over does not put it back on the shelf. */
export async function countRedeemedToday(
  tx: StoreTransaction,
  rewardId?: string,
): Promise<Map<string, number>> {
  const rewards = tx.db.selectFrom('rewards').where('archivedAt', 'is', null);
  const rows = await (rewardId ? rewards.where('id', '=', rewardId) : rewards)
    .select((eb) => [
      'id',
      eb
        .selectFrom('redemptions')
        .select((row) => row.fn.countAll<number>().as('count'))
        .whereRef('rewardId', '=', 'rewards.id')
        .where('localDay', '=', today(tx))
        .where('status', '<>', 'cancelled')
        .as('count'),
    ])
    .execute();
  return new Map(rows.map(({ id, count }) => [id, count ?? 0]));
}

export async function countPromotionRedemptions({
  db,
}: StoreTransaction): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom('redemptions')
    .select((eb) => ['promotionId', eb.fn.countAll<number>().as('count')])
    .where('promotionId', 'is not', null)
    .where('deletedAt', 'is', null)
    .groupBy('promotionId')
    .execute();
  return new Map(rows.map(({ promotionId, count }) => [promotionId, count]));
}

/** Follows a change of the reward. What has already settled stays settled. */
export function setRepeatable(tx: StoreTransaction, rewardId: string, isRepeatable: boolean): void {
  tx.defer(
    tx.db
      .updateTable('redemptions')
      .set({ isRepeatable, status: statusOn(today(tx)) })
      .where('rewardId', '=', rewardId),
  );
}
