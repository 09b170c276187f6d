import type { Insertable, Selectable, Updateable } from 'kysely';
import { after, MINUTE } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { RegisterDiscountsTable } from './tables';

export type DiscountRow = Selectable<RegisterDiscountsTable>;

export function findDiscount(
  { db }: StoreTransaction,
  redemptionId: string,
): Promise<DiscountRow | undefined> {
  return db
    .selectFrom('registerDiscounts')
    .selectAll()
    .where('redemptionId', '=', redemptionId)
    .executeTakeFirst();
}

/** An earlier try keeps its order and its quote. Undefined while another call is at work on it. */
export function claimDiscount(
  { db, store, now }: StoreTransaction,
  discount: Omit<Insertable<RegisterDiscountsTable>, 'storeId'>,
): Promise<DiscountRow | undefined> {
  const busyUntil = after(now, MINUTE);
  return db
    .insertInto('registerDiscounts')
    .values({ ...discount, storeId: store.id, busyUntil })
    .onConflict((conflict) =>
      conflict
        .column('redemptionId')
        .doUpdateSet({ busyUntil })
        .where((eb) =>
          eb('registerDiscounts.busyUntil', 'is', null).or(
            'registerDiscounts.busyUntil',
            '<=',
            now,
          ),
        ),
    )
    .returningAll()
    .executeTakeFirst();
}

export async function updateDiscount(
  { db }: StoreTransaction,
  redemptionId: string,
  change: Updateable<RegisterDiscountsTable>,
): Promise<void> {
  await db
    .updateTable('registerDiscounts')
    .set(change)
    .where('redemptionId', '=', redemptionId)
    .execute();
}

export async function deleteDiscount(
  { db }: StoreTransaction,
  redemptionId: string,
): Promise<void> {
  await db.deleteFrom('registerDiscounts').where('redemptionId', '=', redemptionId).execute();
}
