import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SortDirection, TableColumn, TableSort } from './table-column';
import * as styles from './Table.css';

interface HeaderCellProps<Row, Key extends string> {
  column: TableColumn<Row, Key>;
  sort: TableSort<Key> | undefined;
  onSortChange: ((sort: TableSort<Key>) => void) | undefined;
}

const ICONS = { ascending: ArrowUp, descending: ArrowDown };
const OPPOSITE: Record<SortDirection, SortDirection> = {
  ascending: 'descending',
  descending: 'ascending',
};

export function HeaderCell<Row, Key extends string>({
  column,
  sort,
  onSortChange,
}: HeaderCellProps<Row, Key>): ReactNode {
  const { key, header, align, isSortable, firstDirection = 'ascending' } = column;
  const direction = sort?.key === key ? sort.direction : undefined;
  const Icon = direction ? ICONS[direction] : ChevronsUpDown;

  return (
    <th
      role="columnheader"
      scope="col"
      aria-sort={direction}
      data-align={align}
      data-stacked={column.whenStacked}
      className={styles.headerCell}
    >
      {isSortable && onSortChange ? (
        <button
          type="button"
          className={styles.sortButton}
          onClick={() =>
            onSortChange({ key, direction: direction ? OPPOSITE[direction] : firstDirection })
          }
        >
          {header}
          <Icon aria-hidden size="1em" />
        </button>
      ) : (
        header
      )}
    </th>
  );
}
