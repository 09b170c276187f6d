import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import type { StandingMeasure } from '../../../platform/database/totals';
import type { StoreTransaction } from '../../../platform/database/transaction';

/** Sums the named totals. */
export type Totals = (...measures: StandingMeasure[]) => { count: number; points: number };

export async function readTotals({ db }: StoreTransaction): Promise<Totals> {
  const rows = await db
    .selectFrom('totals')
    .select(['measure', 'count', 'amount'])
    .where('measure', 'in', ['promotion', ...REDEMPTION_STATUSES])
    .execute();
  return (...measures) => {
    const named = rows.filter((row) => measures.some((measure) => measure === row.measure));
    return {
      count: named.reduce((sum, { count }) => sum + count, 0),
      points: named.reduce((sum, { amount }) => sum + amount, 0),
    };
  };
}
