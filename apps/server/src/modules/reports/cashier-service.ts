import {
  periodRange,
  unusualAmountCents,
  type CashierReport,
  type ReportPeriod,
} from '@regulars/domain/reports';
import { localDate } from '@regulars/domain/time';
import {
  countFlags,
  latestFlags,
  listCashierNames,
  sumSales,
  type SalesTotal,
} from './cashier-queries';
import type { Report } from './scope';

function addUp(
  rows: readonly SalesTotal[],
  measure: SalesTotal['measure'],
): { count: number; cents: number } {
  return rows
    .filter((row) => row.measure === measure)
    .reduce((sum, row) => ({ count: sum.count + row.count, cents: sum.cents + row.amount }), {
      count: 0,
      cents: 0,
    });
}

export async function readCashierReport(tx: Report, period: ReportPeriod): Promise<CashierReport> {
  const range = periodRange(period, localDate(tx.now, tx.store.timezone));
  const [names, sales] = await Promise.all([listCashierNames(tx), sumSales(tx, range)]);
  const unusualCents = unusualAmountCents(addUp(sales, 'sale'));
  const cashierIds = [...names.keys()].filter((id) => sales.some((row) => row.subjectId === id));
  const criteria = { range, unusualCents, cashierIds };
  const [counts, flags] =
    cashierIds.length > 0
      ? await Promise.all([countFlags(tx, criteria), latestFlags(tx, criteria)])
      : [[], []];

  return {
    unusualAmount: unusualCents / 100,
    totals: cashierIds.map((cashierId) => {
      const own = sales.filter((row) => row.subjectId === cashierId);
      const { count, cents } = addUp(own, 'sale');
      return {
        cashierId,
        awards: count,
        sales: cents / 100,
        refunded: addUp(own, 'refunded_sale').cents / 100,
        flags: counts.find((row) => row.createdBy === cashierId)?.count ?? 0,
      };
    }),
    flags: flags.map(({ createdBy, localDay, lastAt, amountCents, ...flag }) => ({
      ...flag,
      cashierId: createdBy,
      cashierName: names.get(createdBy) ?? '',
      date: localDay,
      at: lastAt.toISOString(),
      amount: amountCents / 100,
    })),
  };
}
