import { inertCell } from '@regulars/domain/imports';
import {
  buildStatements,
  firstOfMonth,
  formatMonth,
  STATEMENT_LABELS,
  STATEMENT_LINES,
  type Statement,
} from '@regulars/domain/reports';
import { addMonths, localDate, type PlainDate } from '@regulars/domain/time';
import { stringify } from 'csv-stringify/sync';
import type { StoreTransaction } from '../../platform/database/transaction';
import { notFound } from '../../platform/errors';
import { bookingDay } from '../stores';
import { sumByStep, toKindTotals } from './totals-queries';

/** The first day of every month from the earliest of `dates` to the latest. */
function monthsSpanning(dates: readonly PlainDate[]): PlainDate[] {
  const first = dates.reduce((a, b) => (a < b ? a : b));
  const last = dates.reduce((a, b) => (a > b ? a : b));
  const starts = [];
  for (let start = firstOfMonth(first); start <= last; start = addMonths(start, 1))
    starts.push(start);
  return starts;
}

/** Every month since the store opened, newest first. */
export async function readStatements(tx: StoreTransaction): Promise<Statement[]> {
  const { timezone, createdAt } = tx.store;
  const today = await bookingDay(tx);
  const rows = await sumByStep(tx, 'month');
  const dates = [localDate(createdAt, timezone), today, ...rows.map((row) => row.step)];
  const months = monthsSpanning(dates).map((start) => ({
    month: start.slice(0, 7),
    totals: toKindTotals(rows.filter((row) => row.step === start)),
  }));
  return buildStatements(months, today.slice(0, 7)).reverse();
}

/** One row for each line, so that months can be stacked in a spreadsheet. */
export async function writeStatementCsv(tx: StoreTransaction, month: string): Promise<string> {
  const statement = (await readStatements(tx)).find((candidate) => candidate.month === month);
  if (!statement)
    throw notFound(`There is no statement for ${formatMonth(month)}`, { field: 'month' });

  const points = { opening: statement.opening, ...statement.lines, closing: statement.closing };
  const status = statement.isFinal ? 'Final' : 'In progress';
  const rows = (['opening', ...STATEMENT_LINES, 'closing'] as const).map((line) => [
    inertCell(tx.store.name),
    month,
    status,
    STATEMENT_LABELS[line],
    points[line],
  ]);
  // Without the byte-order mark, Excel garbles an accent in the store's name.
  return stringify([['Store', 'Month', 'Status', 'Line', 'Points'], ...rows], {
    bom: true,
    record_delimiter: 'windows',
  });
}
