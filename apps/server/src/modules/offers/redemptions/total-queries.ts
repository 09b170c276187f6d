import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import { sql } from 'kysely';
import type { StandingMeasure } from '../../../platform/database/totals';
import type { StoreTransaction } from '../../../platform/database/transaction';

/** Sums the named totals. */
export type Totals = (...measures: StandingMeasure[]) => { count: number };

export async function readTotals({ db, store }: StoreTransaction): Promise<Totals> {
  const rows = await db
    .selectFrom('totals')
    .select(['measure', 'count'])
    .where('storeId', '=', store.id)
    .where('measure', 'in', ['promotion', ...REDEMPTION_STATUSES])
    .execute();
  return (...measures) => {
    const named = rows.filter((row) => measures.some((measure) => measure === row.measure));
    return {
      count: named.reduce((sum, { count }) => sum + count, 0),
    };
  };
}

/** From the ledger, as a statement is: deleting a reward that was handed over returns no points. */
export async function sumPointsSpent({ db, store }: StoreTransaction): Promise<number> {
  const { spent } = await db
    .selectFrom('totals')
    .select(sql<number>`coalesce(-sum(amount), 0)`.as('spent'))
    .where('storeId', '=', store.id)
    .where('measure', 'in', ['redemption', 'reversal'])
    .executeTakeFirstOrThrow();
  return spent;
}
