import { normalizePhone } from '../phone/phone';
import { cleanCell, unwrapValue } from './cells';
import { guessMapping } from './columns';

export interface SheetRow {
  /** As a spreadsheet numbers it: from 1, counting titles, headings and empty rows. */
  row: number;
  cells: readonly string[];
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

const holdsPhone = ({ cells }: SheetRow): boolean =>
  cells.some((cell) => Boolean(normalizePhone(unwrapValue(cleanCell(cell)))));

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
  const repeatsHeadings = ({ cells }: SheetRow): boolean =>
    written.every((heading, column) => heading.trim() === (cells[column] ?? '').trim());
  return { headings: written.map(cleanCell), rows: rows.filter((row) => !repeatsHeadings(row)) };
}

export function textAt({ cells }: SheetRow, column: number | undefined): string {
  return column === undefined ? '' : cleanCell(cells[column] ?? '');
}

export function valueAt(row: SheetRow, column: number | undefined): string {
  return unwrapValue(textAt(row, column));
}
