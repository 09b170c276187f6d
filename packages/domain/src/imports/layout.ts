import { quoteCell } from './cells';
import {
  doubtfulPointsColumn,
  columnsNamed,
  guessMapping,
  IMPORT_FIELDS,
  isSameHeading,
  type ColumnMapping,
} from './columns';
import type { DateOrder } from './dates';
import type { ImportOptions } from './import-record';
import type { DecimalMark } from './numbers';
import type { Sheet } from './sheet';
import { findDateOrder, findDecimalMark } from './spellings';

export const NO_COLUMN = 'none';

/** Something that cannot be told from the file, and the option that settles it. */
export interface ImportQuestion {
  option: keyof ImportOptions;
  message: string;
}

export interface Layout {
  mapping: ColumnMapping;
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** No row is read while one is open. */
  questions: ImportQuestion[];
}

function findColumn(choice: string, headings: readonly string[]): number {
  if (!/^\d+$/.test(choice)) return headings.findIndex((heading) => isSameHeading(heading, choice));
  return Number(choice) <= headings.length ? Number(choice) - 1 : -1;
}

function chooseColumns(
  headings: readonly string[],
  options: ImportOptions,
): Pick<Layout, 'mapping' | 'questions'> {
  const guessed = guessMapping(headings);
  const mapping: ColumnMapping = {};
  const questions: ImportQuestion[] = [];
  for (const field of IMPORT_FIELDS) {
    const option = `${field}Column` as const;
    const choice = options[option];
    if (choice === NO_COLUMN) continue;
    const column = choice === undefined ? guessed[field] : findColumn(choice, headings);
    if (column === -1) {
      questions.push({ option, message: `The file has no column ${quoteCell(choice ?? '')}.` });
    } else if (column !== undefined) {
      mapping[field] = column;
    }
  }
  return { mapping, questions };
}

function pointsQuestion(headings: readonly string[]): string | undefined {
  if (headings.every((heading) => heading === '')) {
    return 'The file has no headings. Which column, if any, holds the points?';
  }
  if (columnsNamed('points', headings).length > 1) {
    return 'More than one column looks like the points balance. Which is it?';
  }
  const column = doubtfulPointsColumn(headings);
  if (column === undefined) return undefined;
  return `${quoteCell(headings[column] ?? '')} could be a balance or all points ever earned. Which column, if any, holds the balance?`;
}

/** Works out which column is which and how values are written, and asks where it would guess. */
export function layOut({ headings, rows }: Sheet, options: ImportOptions, today: string): Layout {
  const { mapping, questions } = chooseColumns(headings, options);
  const ask = (option: ImportQuestion['option'], message: string | undefined): void => {
    const isAsked = questions.some((question) => question.option === option);
    if (message !== undefined && !isAsked) questions.push({ option, message });
  };

  if (mapping.phone === undefined) {
    ask('phoneColumn', 'No column is headed "Phone". Which column holds the phone numbers?');
  }
  if (mapping.points === undefined && options.pointsColumn === undefined) {
    ask('pointsColumn', pointsQuestion(headings));
  }

  const dates = options.dateOrder
    ? { spelling: options.dateOrder }
    : findDateOrder(rows, [mapping.birthday, mapping.lastVisit], today);
  if ('ambiguous' in dates) {
    const { row, value } = dates.ambiguous;
    ask(
      'dateOrder',
      `The date ${quoteCell(value)} in row ${row} is ambiguous. Does the month or the day come first?`,
    );
  }

  const numbers = options.decimalMark
    ? { spelling: options.decimalMark }
    : findDecimalMark(rows, mapping.points);
  if ('ambiguous' in numbers) {
    const { row, value } = numbers.ambiguous;
    ask(
      'decimalMark',
      `The number ${quoteCell(value)} in row ${row} is ambiguous. Do decimals follow a dot or a comma?`,
    );
  }

  return {
    mapping,
    dateOrder: 'spelling' in dates ? dates.spelling : 'month-first',
    decimalMark: 'spelling' in numbers ? numbers.spelling : 'dot',
    questions,
  };
}
