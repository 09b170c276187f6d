import { MAX_PREVIEWED_ROWS, type ImportReport, type RowNote } from '@regulars/domain/imports';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ownerImportMessages,
  type OwnerImportTexts,
} from '../../../messages/en/staff/owner-import';
import { useMessages } from '../../../messages/use-messages';
import { Section, type SectionProps } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { ShortTable } from './ShortTable';

const columnsIn = (texts: OwnerImportTexts): TableColumn<RowNote>[] => [
  {
    key: 'row',
    header: texts.where,
    isRowHeader: true,
    isNoWrap: true,
    cell: ({ row }) => texts.row({ row }),
  },
  { key: 'reason', header: texts.reason, whenStacked: 'bare', cell: ({ reason }) => reason },
];

function NoteList({ notes, ...section }: SectionProps & { notes: RowNote[] }): ReactNode {
  const texts = useMessages(ownerImportMessages);
  if (notes.length === 0) return null;
  return (
    <Section {...section}>
      <ShortTable
        label={section.title}
        rows={notes}
        columns={columnsIn(texts)}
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
  const texts = useMessages(ownerImportMessages);
  const isTooMany = report.rejected.length > MAX_PREVIEWED_ROWS;
  return (
    <>
      <NoteList
        title={texts.rejectedRows}
        description={texts.rejectedRowsDescription}
        notes={report.rejected}
        actions={
          onDownloadRejected && (
            <Button variant="outline" size="sm" icon={Download} onPress={onDownloadRejected}>
              {isTooMany
                ? texts.downloadTheFirst({ rows: MAX_PREVIEWED_ROWS })
                : texts.downloadRejectedRows}
            </Button>
          )
        }
      />
      <NoteList
        title={texts.notesTitle}
        description={texts.notesDescription}
        notes={report.warnings}
      />
      <NoteList
        title={texts.skippedRows}
        description={texts.theseChangeNothing}
        notes={report.skippedRows ?? []}
      />
    </>
  );
}
