import type { Page } from '@regulars/domain/pagination';
import type { ReactNode } from 'react';
import { ownerPartsMessages } from '../../../messages/en/staff/owner-parts';
import { useMessages } from '../../../messages/use-messages';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Pagination } from '../../../patterns/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Table, type TableProps } from '../../../primitives/Table/Table';

/** One page of a long list, and the way to the others. */
export interface PagedList<Row> {
  rows: Loadable<Page<Row>>;
  /** Counted from 1. */
  page: number;
  pageSize: number;
  onPageChange: (page: number) => void;
  onRetry?: () => void;
}

type PagedTableProps<Row, Key extends string> = Omit<TableProps<Row, Key>, 'rows' | 'isLoading'> & {
  list: PagedList<Row>;
};

export function PagedTable<Row, Key extends string = string>({
  list,
  ...table
}: PagedTableProps<Row, Key>): ReactNode {
  const texts = useMessages(ownerPartsMessages);
  return (
    <Stack gap={4}>
      <Loaded
        value={list.rows}
        onRetry={list.onRetry}
        skeleton={<Table {...table} rows={[]} isLoading />}
      >
        {({ items, total }) => (
          <>
            <Table {...table} rows={items} />
            <Pagination
              label={texts.pagesOf({ label: table.label.toLowerCase() })}
              page={list.page}
              pageSize={list.pageSize}
              total={total}
              onChange={list.onPageChange}
              hasSummary
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
