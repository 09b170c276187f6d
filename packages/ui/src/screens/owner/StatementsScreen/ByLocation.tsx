import { formatNumber, formatSigned } from '@regulars/domain/points';
import type { Statement } from '@regulars/domain/reports';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';

type Row = NonNullable<Statement['locations']>[number];

const COLUMNS: TableColumn<Row>[] = [
  { key: 'name', header: 'Location', isRowHeader: true, cell: ({ name }) => name },
  { key: 'issued', header: 'Issued', align: 'end', cell: ({ issued }) => formatNumber(issued) },
  { key: 'spent', header: 'Spent', align: 'end', cell: ({ spent }) => formatNumber(spent) },
  {
    key: 'net',
    header: 'Difference',
    align: 'end',
    whenStacked: 'aside',
    cell: ({ issued, spent }) => formatSigned(issued - spent),
  },
];

export function ByLocation({ rows }: { rows: readonly Row[] }): ReactNode {
  return (
    <Section
      title="By location"
      description="Points issued, less refunds, and points spent on rewards. Where the difference is negative, a location gave rewards for points that were earned elsewhere or earlier."
    >
      <Table
        label="Points by location"
        columns={COLUMNS}
        rows={rows}
        rowKey={({ storeId }) => storeId}
      />
    </Section>
  );
}
