export interface Page<Item> {
  items: Item[];
  /** How many items there are on all pages together. */
  total: number;
}

export interface PageRange {
  limit: number;
  offset: number;
}

/** The default, and the most, that one list call returns. */
export const MAX_PAGE_LIMIT = 1000;

const MAX_PAGE_BUTTONS = 7;

export function pageCount(total: number, pageSize: number): number {
  return Math.max(1, Math.ceil(total / pageSize));
}

/** Pages count from 1. */
export function pageRange(page: number, pageSize: number): PageRange {
  return { limit: pageSize, offset: (page - 1) * pageSize };
}

/** The page that holds the item with this many others before it. */
export function pageOfPosition(position: number, pageSize: number): number {
  return Math.floor(position / pageSize) + 1;
}

export function slicePage<Item>(all: readonly Item[], { limit, offset }: PageRange): Page<Item> {
  return { items: all.slice(offset, offset + limit), total: all.length };
}

const run = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** The pager's buttons. Always seven of them when shortened, so Next never moves. */
export function pageWindow(current: number, count: number): (number | 'ellipsis')[] {
  if (count <= MAX_PAGE_BUTTONS) return run(1, count);
  if (current <= 4) return [...run(1, 5), 'ellipsis', count];
  if (current >= count - 3) return [1, 'ellipsis', ...run(count - 4, 5)];
  return [1, 'ellipsis', ...run(current - 1, 3), 'ellipsis', count];
}
