import type { StoreTransaction } from '../../platform/database/transaction';
import type { RunningTotalsTable } from './tables';

type TotalName = RunningTotalsTable['name'];

/** Sums the named totals. */
export type Totals = (...names: TotalName[]) => { count: number; points: number };

export async function readTotals({ db }: StoreTransaction): Promise<Totals> {
  const rows = await db.selectFrom('runningTotals').select(['name', 'count', 'points']).execute();
  return (...names) => {
    const named = rows.filter(({ name }) => names.includes(name));
    return {
      count: named.reduce((sum, { count }) => sum + count, 0),
      points: named.reduce((sum, { points }) => sum + points, 0),
    };
  };
}
