import { quoteCell } from './cells';
import {
  columnsNamed,
  guessMapping,
  headingKey,
  IMPORT_FIELDS,
  isSameHeading,
  type ColumnMapping,
  type ImportField,
} from './columns';
import type { ImportOptions, ImportQuestion } from './import-record';
import { filledValues, type Sheet } from './sheet';

export const NO_COLUMN = 'none';

export interface PhoneColumn {
  column: number | undefined;
  /** The column that says what kind of number this one holds, as address books have. */
  label: number | undefined;
}

export interface ChosenColumns {
  mapping: ColumnMapping;
  /** Every column that may hold the phone, the likeliest first. Left out, only the mapping's is read. */
  phoneColumns?: PhoneColumn[];
  /** No row is read while one is open. */
  questions: ImportQuestion[];
}

function findColumn(choice: string, headings: readonly string[]): number {
  if (!/^\d+$/.test(choice)) return headings.findIndex((heading) => isSameHeading(heading, choice));
  return Number(choice) <= headings.length ? Number(choice) - 1 : -1;
}

/** "Member" may head numbers, and "SMS" a yes or no. */
function cellsFit(sheet: Sheet, field: ImportField, column: number): boolean {
  if (field !== 'name' && field !== 'phone') return true;
  const values = filledValues(sheet, column);
  const misfit = field === 'name' ? /^\p{L}{0,3}[\d #-]+$/u : /^\D*\d?$/;
  const isPlainlyNamed = /name$|phone/.test(headingKey(sheet.headings[column] ?? ''));
  return isPlainlyNamed || values.length === 0 || !values.every((value) => misfit.test(value));
}

function withLabel(column: number, keys: readonly string[]): PhoneColumn {
  const stem = (keys[column] ?? '').replace(/value$/, '');
  const label = keys.findIndex((key) => key === `${stem}label` || key === `${stem}type`);
  return { column, label: label === -1 ? undefined : label };
}

/** What the owner chose, and guesses for the rest that never get in the way of a choice. */
export function chooseColumns(sheet: Sheet, options: ImportOptions): ChosenColumns {
  const { headings } = sheet;
  const chosen: ColumnMapping = {};
  const questions: ImportQuestion[] = [];
  for (const field of IMPORT_FIELDS) {
    const option = `${field}Column` as const;
    const choice = options[option];
    if (choice === undefined || choice === NO_COLUMN) continue;
    const column = findColumn(choice, headings);
    if (column !== -1) chosen[field] = column;
    else questions.push({ option, message: `The file has no column ${quoteCell(choice)}.` });
  }

  const mayGuess = (field: ImportField, column: number): boolean =>
    options[`${field}Column`] === undefined &&
    !Object.values(chosen).includes(column) &&
    !(field === 'name' && chosen.firstName !== undefined) &&
    !(field === 'firstName' && chosen.lastName !== undefined && chosen.name !== undefined) &&
    cellsFit(sheet, field, column);
  const keys = headings.map(headingKey);
  const phones = columnsNamed('phone', headings)
    .flat()
    .filter((column) => mayGuess('phone', column));

  return {
    mapping: { ...guessMapping(headings, mayGuess), ...chosen },
    phoneColumns: phones.length > 0 ? phones.map((column) => withLabel(column, keys)) : undefined,
    questions,
  };
}

export function usedColumns({ mapping, phoneColumns = [] }: ChosenColumns): number[] {
  const phones = phoneColumns.flatMap(({ column, label }) => [column, label]);
  return [...Object.values(mapping), ...phones].filter((column) => column !== undefined);
}
