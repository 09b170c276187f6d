import type { ImportReport, RowNote } from '@regulars/domain/imports';
import { pageCount, pageRange, slicePage } from '@regulars/domain/pagination';
import { useState, type ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { PagedTable } from '../PagedTable/PagedTable';

interface NoteListProps {
  title: string;
  description: string;
  notes: RowNote[];
}

const PAGE_SIZE = 10;

function NoteList({ title, description, notes }: NoteListProps): ReactNode {
  const [chosenPage, setPage] = useState(1);
  if (notes.length === 0) return null;
  const page = Math.min(chosenPage, pageCount(notes.length, PAGE_SIZE));
  const data = slicePage(notes, pageRange(page, PAGE_SIZE));
  return (
    <Section title={title} description={description}>
      <PagedTable
        label={title}
        list={{ rows: { status: 'ready', data }, page, pageSize: PAGE_SIZE, onPageChange: setPage }}
        rowKey={({ row, reason }) => `${row} ${reason}`}
        columns={[
          {
            key: 'row',
            header: 'Where',
            isRowHeader: true,
            isNoWrap: true,
            cell: ({ row }) => `Row ${row}`,
          },
          { key: 'reason', header: 'Reason', whenStacked: 'bare', cell: ({ reason }) => reason },
        ]}
      />
    </Section>
  );
}

/** Every row that was not read in full, with its reason. */
export function RowNotes({ report }: { report: ImportReport }): ReactNode {
  return (
    <>
      <NoteList
        title="Rejected rows"
        description="Correct them in your file and import it again at any time. Nobody is added twice."
        notes={report.rejected}
      />
      <NoteList
        title="Values left out"
        description="These members come in without one of their details."
        notes={report.warnings}
      />
    </>
  );
}
