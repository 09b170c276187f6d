import { MAX_PREVIEWED_ROWS, type ImportReport, type RowNote } from '@regulars/domain/imports';
import { formatNumber } from '@regulars/domain/points';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section, type SectionProps } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { ShortTable } from './ShortTable';

const COLUMNS: TableColumn<RowNote>[] = [
  {
    key: 'row',
    header: 'Where',
    isRowHeader: true,
    isNoWrap: true,
    cell: ({ row }) => `Row ${row}`,
  },
  { key: 'reason', header: 'Reason', whenStacked: 'bare', cell: ({ reason }) => reason },
];

function NoteList({ notes, ...section }: SectionProps & { notes: RowNote[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Section {...section}>
      <ShortTable
        label={section.title}
        rows={notes}
        columns={COLUMNS}
        rowKey={({ row, reason }) => `${row} ${reason}`}
      />
    </Section>
  );
}

interface RowNotesProps {
  report: ImportReport;
  onDownloadRejected: (() => void) | undefined;
}

/** Every row that does not come in just as it was written, with its reason. */
export function RowNotes({ report, onDownloadRejected }: RowNotesProps): ReactNode {
  const isTooMany = report.rejected.length > MAX_PREVIEWED_ROWS;
  return (
    <>
      <NoteList
        title="Rejected rows"
        description="Correct them and import them at any time. Nobody is added twice."
        notes={report.rejected}
        actions={
          onDownloadRejected && (
            <Button variant="outline" size="sm" icon={Download} onPress={onDownloadRejected}>
              {isTooMany
                ? `Download the first ${formatNumber(MAX_PREVIEWED_ROWS)}`
                : 'Download rejected rows'}
            </Button>
          )
        }
      />
      <NoteList
        title="Values changed or left out"
        description="These members come in, but not quite as written."
        notes={report.warnings}
      />
      <NoteList
        title="Skipped rows"
        description="These change nothing."
        notes={report.skippedRows ?? []}
      />
    </>
  );
}
