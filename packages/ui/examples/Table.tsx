import { Table, type TableColumn, type TableSort } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

interface Member {
  name: string;
  points: number;
}

const MEMBERS: Member[] = [
  { name: 'Inés Ortega', points: 312 },
  { name: 'Wei Chen', points: 1250 },
];

const COLUMNS: TableColumn<Member>[] = [
  { key: 'name', header: 'Name', cell: ({ name }) => name, isRowHeader: true },
  { key: 'points', header: 'Points', cell: ({ points }) => points, align: 'end', isSortable: true },
];

export default function Example(): ReactNode {
  const [sort, setSort] = useState<TableSort>({ key: 'points', direction: 'descending' });
  const sign = sort.direction === 'ascending' ? 1 : -1;
  const rows = [...MEMBERS].sort((a, b) => sign * (a.points - b.points));
  return (
    <Table
      label="Members"
      columns={COLUMNS}
      rows={rows}
      rowKey={({ name }) => name}
      sort={sort}
      onSortChange={setSort}
    />
  );
}
