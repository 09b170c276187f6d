import type { ColumnMapping } from './columns';
import { dateReadings, DATE_ORDERS, type DateOrder } from './dates';
import { CURRENCY, DECIMAL_MARKS, numberReadings, type DecimalMark } from './numbers';
import { valueAt, type SheetRow } from './sheet';

export interface Example {
  row: number;
  value: string;
}

/** How a column is written, or a value that shows why it cannot be told. */
export type Finding<Spelling> = { spelling: Spelling } | { ambiguous: Example };

interface Survey<Spelling> {
  /** Spellings under which alone some value makes sense. */
  proven: Spelling[];
  /** Values whose meaning depends on the spelling. */
  doubtful: Example[];
}

function survey<Spelling extends string>(
  values: Iterable<Example>,
  [first, second]: readonly [Spelling, Spelling],
  read: (value: string) => Record<Spelling, unknown>,
): Survey<Spelling> {
  const proven = new Set<Spelling>();
  const doubtful: Example[] = [];
  for (const example of values) {
    const readings = read(example.value);
    if (readings[first] === readings[second]) continue;
    if (readings[first] === null) proven.add(second);
    else if (readings[second] === null) proven.add(first);
    else doubtful.push(example);
  }
  return { proven: [...proven], doubtful };
}

/** Each different value once, with the first row that holds it. */
function distinctValues(rows: readonly SheetRow[], column: number | undefined): Example[] {
  if (column === undefined) return [];
  const examples = new Map<string | undefined, Example>();
  for (const row of rows) {
    const cell = row.cells[column];
    if (!examples.has(cell)) examples.set(cell, { row: row.row, value: valueAt(row, column) });
  }
  return [...examples.values()];
}

/** One 25/03/1990 settles the whole file. Without such a date, 03/04/1990 has to be asked about. */
export function findDateOrder(
  rows: readonly SheetRow[],
  columns: readonly (number | undefined)[],
  today: string,
): Finding<DateOrder> {
  const values = columns.flatMap((column) => distinctValues(rows, column));
  const { proven, doubtful } = survey(values, DATE_ORDERS, (value) => dateReadings(value, today));
  const [spelling = 'month-first'] = proven;
  const [ambiguous] = doubtful;
  return proven.length === 1 || !ambiguous ? { spelling } : { ambiguous };
}

/**
 * Points are whole, so in a column with no sign of decimals 1,250 is in the thousands. 1.250 is
 * too when a bare 40 stands beside it; alone, it might be a number shown to three places.
 */
export function findDecimalMark(
  rows: readonly SheetRow[],
  column: number | undefined,
): Finding<DecimalMark> {
  const values = distinctValues(rows, column).map(({ row, value }) => ({
    row,
    value: value.replace(CURRENCY, ''),
  }));
  const { proven, doubtful } = survey(values, DECIMAL_MARKS, numberReadings);
  const [spelling = 'dot'] = proven;
  const [firstDoubtful] = doubtful;
  if (proven.length === 1 || !firstDoubtful) return { spelling };
  if (proven.length > 1) return { ambiguous: firstDoubtful };

  const dotted = doubtful.find(({ value }) => value.includes('.'));
  if (!dotted) return { spelling: 'dot' };
  const groupsWithDots =
    doubtful.every(({ value }) => value.includes('.')) &&
    values.some(({ value }) => /^-?\d{1,3}$/.test(value));
  return groupsWithDots ? { spelling: 'comma' } : { ambiguous: dotted };
}

/**
 * Picks out the rows that show a way of writing which no earlier row has. The few that it keeps
 * tell `layOut` all that the whole file would, so the file need not be held in memory.
 */
export function createSpellingFilter(
  mapping: ColumnMapping,
  today: string,
): (row: SheetRow) => boolean {
  const seen = new Set<string>();
  const isNew = (kind: string): boolean => seen.size < seen.add(kind).size;
  const kindOfDate = (value: string): string => {
    const { 'month-first': one, 'day-first': other } = dateReadings(value, today);
    return [one === null, other === null, one === other].join();
  };
  // Whether a number starts with 0 matters, and no other digit does.
  const kindOfNumber = (value: string): string => value.replace(/(?<=\d)\d|[1-9]/g, '1');

  return (row) =>
    [
      kindOfDate(valueAt(row, mapping.birthday)),
      kindOfDate(valueAt(row, mapping.lastVisit)),
      kindOfNumber(valueAt(row, mapping.points)),
    ].filter(isNew).length > 0;
}
