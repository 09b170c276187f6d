import type { Statement } from '@regulars/domain/reports';
import type { ReactNode } from 'react';
import { useStaffFormat, type StaffFormat } from '../../../loyalty/use-staff-format';
import {
  ownerStatementsMessages,
  type OwnerStatementsTexts,
} from '../../../messages/en/staff/owner-statements';
import { useMessages } from '../../../messages/use-messages';
import { Section } from '../../../patterns/Section/Section';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';

type Row = NonNullable<Statement['locations']>[number];

const columnsIn = (texts: OwnerStatementsTexts, format: StaffFormat): TableColumn<Row>[] => [
  { key: 'name', header: texts.location, isRowHeader: true, cell: ({ name }) => name },
  {
    key: 'issued',
    header: texts.issued,
    align: 'end',
    cell: ({ issued }) => format.number(issued),
  },
  { key: 'spent', header: texts.spent, align: 'end', cell: ({ spent }) => format.number(spent) },
  {
    key: 'net',
    header: texts.difference,
    align: 'end',
    whenStacked: 'aside',
    cell: ({ issued, spent }) => format.signed(issued - spent),
  },
];

export function ByLocation({ rows }: { rows: readonly Row[] }): ReactNode {
  const texts = useMessages(ownerStatementsMessages);
  const format = useStaffFormat();
  return (
    <Section title={texts.byLocation} description={texts.byLocationDescription}>
      <Table
        label={texts.pointsByLocation}
        columns={columnsIn(texts, format)}
        rows={rows}
        rowKey={({ storeId }) => storeId}
      />
    </Section>
  );
}
