import type { CashierTotals } from '@regulars/domain/reports';
import type { StaffFormat } from '../../../loyalty/use-staff-format';
import type { OwnerTeamTexts } from '../../../messages/en/staff/owner-team';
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

export const awardColumnsIn = (
  texts: OwnerTeamTexts,
  format: StaffFormat,
): TableColumn<AwardTotals>[] => [
  {
    key: 'awards',
    header: texts.awards,
    align: 'end',
    cell: ({ awards }) => format.number(awards),
  },
  { key: 'sales', header: texts.sales, align: 'end', cell: ({ sales }) => format.money(sales) },
  {
    key: 'average',
    whenStacked: 'hidden',
    header: texts.average,
    align: 'end',
    cell: ({ sales, awards }) => format.money(awards && sales / awards),
  },
  {
    key: 'refunded',
    header: texts.refunded,
    align: 'end',
    cell: ({ refunded }) => format.money(refunded),
  },
];
