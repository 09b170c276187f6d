import { pageCount, pageRange, slicePage } from '@regulars/domain/pagination';
import { useState, type ReactNode } from 'react';
import type { TableProps } from '../../../primitives/Table/Table';
import { PagedTable } from '../PagedTable/PagedTable';

const PAGE_SIZE = 10;

type ShortTableProps<Row> = Pick<TableProps<Row>, 'label' | 'columns' | 'rowKey'> & { rows: Row[] };

/** Rows that are all at hand, shown a page at a time. */
export function ShortTable<Row>({ rows, ...table }: ShortTableProps<Row>): ReactNode {
  const [chosenPage, setPage] = useState(1);
  const page = Math.min(chosenPage, pageCount(rows.length, PAGE_SIZE));
  const data = slicePage(rows, pageRange(page, PAGE_SIZE));
  return (
    <PagedTable
      {...table}
      list={{ rows: { status: 'ready', data }, page, pageSize: PAGE_SIZE, onPageChange: setPage }}
    />
  );
}
