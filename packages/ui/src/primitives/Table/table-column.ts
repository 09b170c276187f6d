import type { ReactNode } from 'react';

export type SortDirection = 'ascending' | 'descending';

export interface TableSort<Key extends string = string> {
  key: Key;
  direction: SortDirection;
}

export interface TableColumn<Row, Key extends string = string> {
  key: Key;
  header: string;
  cell: (row: Row) => ReactNode;
  /** `end` suits numbers. */
  align?: 'start' | 'end';
  /** Names the row for screen readers, and titles it on a small screen. */
  isRowHeader?: boolean;
  /** Makes the header a sort button. The owner of the rows does the sorting. */
  isSortable?: boolean;
  /** The direction of the first press. Defaults to `ascending`. */
  firstDirection?: SortDirection;
  /** Keeps a short value, such as a date or a phone number, on one line. */
  isNoWrap?: boolean;
  /**
   * On a small screen: on a line beside its header (`labeled`, the default), on a line alone
   * (`bare`), opposite the row's title (`aside`, for one column), or left out (`hidden`).
   */
  whenStacked?: 'labeled' | 'bare' | 'aside' | 'hidden';
}
