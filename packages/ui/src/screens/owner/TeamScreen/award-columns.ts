import { formatMoney, formatNumber } from '@regulars/domain/points';
import type { CashierTotals } from '@regulars/domain/reports';
import type { TableColumn } from '../../../primitives/Table/table-column';

export type AwardTotals = Omit<CashierTotals, 'cashierId'>;

export function totalsOf(totals: readonly CashierTotals[], id: string): AwardTotals {
  return (
    totals.find(({ cashierId }) => cashierId === id) ?? {
      awards: 0,
      sales: 0,
      refunded: 0,
      flags: 0,
    }
  );
}

export const AWARD_COLUMNS: TableColumn<AwardTotals>[] = [
  { key: 'awards', header: 'Awards', align: 'end', cell: ({ awards }) => formatNumber(awards) },
  { key: 'sales', header: 'Sales', align: 'end', cell: ({ sales }) => formatMoney(sales) },
  {
    key: 'average',
    whenStacked: 'hidden',
    header: 'Average',
    align: 'end',
    cell: ({ sales, awards }) => formatMoney(awards && sales / awards),
  },
  {
    key: 'refunded',
    header: 'Refunded',
    align: 'end',
    cell: ({ refunded }) => formatMoney(refunded),
  },
];
