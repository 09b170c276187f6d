import { formatMoney, formatNumber } from '@regulars/domain/points';
import { REPEAT_AWARD_COUNT, type CashierFlag, type CashierReport } from '@regulars/domain/reports';
import { formatDate } from '@regulars/domain/time';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Link } from '../../../primitives/Link/Link';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import { OWNER_PATHS } from '../owner-paths';

const COLUMNS: TableColumn<CashierFlag>[] = [
  {
    key: 'what',
    header: 'What happened',
    isRowHeader: true,
    cell: ({ kind, awards }) =>
      kind === 'repeat' ? `${awards} awards in one day` : 'Unusually large amount',
  },
  { key: 'cashier', header: 'Cashier', cell: ({ cashierName }) => cashierName },
  {
    key: 'customer',
    header: 'Customer',
    cell: ({ customerId, customerName }) => (
      <Link href={`${OWNER_PATHS.customers}/${customerId}`}>{customerName}</Link>
    ),
  },
  { key: 'date', header: 'Date', isNoWrap: true, cell: ({ date }) => formatDate(date) },
  {
    key: 'amount',
    header: 'Amount',
    whenStacked: 'aside',
    align: 'end',
    cell: ({ amount }) => formatMoney(amount),
  },
];

export function CashierFlags({ report }: { report: CashierReport }): ReactNode {
  const { flags, totals, unusualAmount } = report;
  const total = totals.reduce((sum, cashier) => sum + cashier.flags, 0);
  const rows = flags.map((flag, index) => ({ ...flag, key: String(index) }));
  return (
    <Section
      title="Worth a second look"
      description={`${REPEAT_AWARD_COUNT} or more awards to one customer in a day, or one award of ${formatMoney(unusualAmount)} or more. Most have an innocent reason.`}
    >
      {flags.length === 0 ? (
        <Card>
          <EmptyState
            size="sm"
            tone="positive"
            icon={ShieldCheck}
            title="Nothing unusual in this period"
          />
        </Card>
      ) : (
        <Table
          label="Flagged awards"
          columns={COLUMNS}
          rows={rows}
          rowKey={({ key }: (typeof rows)[number]) => key}
        />
      )}
      {total > flags.length && (
        <Text as="p" size="sm" tone="secondary">
          These are the latest {flags.length} of {formatNumber(total)}.
        </Text>
      )}
    </Section>
  );
}
