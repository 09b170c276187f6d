import { cleanCell, unwrapValue } from './cells';
import { guessMapping } from './columns';
import { phonesIn } from './phones';

export interface SheetRow {
  /** As a spreadsheet numbers it: from 1, counting titles, headings and empty rows. */
  row: number;
  cells: readonly string[];
  /** How the row had to be repaired to be read. */
  note?: string;
}

export interface Sheet {
  /** Empty texts when the file starts straight with its members. */
  headings: string[];
  rows: SheetRow[];
}

/** How far down the headings may be, below a report's title and notes. */
export const HEADING_SEARCH_ROWS = 50;

/** How much a row looks like the headings: the fields it names, the phone counting twice. */
export function headingScore(cells: readonly string[]): number {
  const mapping = guessMapping(cells);
  return Object.keys(mapping).length + (mapping.phone === undefined ? 0 : 1);
}

export const isPhoneCell = (cell: string): boolean =>
  phonesIn(unwrapValue(cleanCell(cell))).length > 0;

const holdsPhone = ({ cells }: SheetRow): boolean => cells.some(isPhoneCell);

/** The row that names most fields, or else the one above the first phone number. */
function findHeadings(rows: readonly SheetRow[]): number {
  const top = rows.slice(0, HEADING_SEARCH_ROWS);
  const scores = top.map((row) => (holdsPhone(row) ? 0 : headingScore(row.cells)));
  const best = Math.max(0, ...scores);
  if (best > 0) return scores.indexOf(best);
  const firstMember = top.findIndex(holdsPhone);
  return firstMember === -1 ? 0 : firstMember - 1;
}

/** Sets aside titles above the headings, and headings repeated where two files were joined. */
export function toSheet(filledRows: readonly SheetRow[]): Sheet {
  const index = findHeadings(filledRows);
  const rows = filledRows.slice(index + 1);
  const written = filledRows[index]?.cells;
  if (!written) {
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    return { headings: Array.from({ length: width }, () => ''), rows };
  }
  const headings = written.map(cleanCell);
  return { headings, rows: rows.filter((row) => !repeatsHeadings(headings, row)) };
}

export function textAt({ cells }: SheetRow, column: number | undefined): string {
  return column === undefined ? '' : cleanCell(cells[column] ?? '');
}

export function valueAt(row: SheetRow, column: number | undefined): string {
  return unwrapValue(textAt(row, column));
}

const SAMPLED_ROWS = 1000;

/** What a column holds near the top of the file, for telling what kind of column it is. */
export function filledValues({ rows }: Sheet, column: number): string[] {
  return rows
    .slice(0, SAMPLED_ROWS)
    .map((row) => valueAt(row, column))
    .filter(Boolean);
}

export function repeatsHeadings(headings: readonly string[], { cells }: SheetRow): boolean {
  return (
    headings.some(Boolean) &&
    headings.every((heading, column) => heading === cleanCell(cells[column] ?? ''))
  );
}
