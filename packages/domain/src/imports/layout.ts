import { balanceQuestion, rateQuestion } from './balance-column';
import { quoteCell } from './cells';
import { chooseColumns, usedColumns, type ChosenColumns } from './choose-columns';
import type { DateOrder } from './dates';
import type { ImportOptions, ImportQuestion } from './import-record';
import type { DecimalMark } from './numbers';
import type { Sheet } from './sheet';
import { findDateOrder, findDecimalMark } from './spellings';

export interface Layout extends ChosenColumns {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** Set when the balances are dollars. */
  pointsPerDollar?: number;
}

/** Works out which column is which and how values are written, and asks where it would guess. */
export function layOut(sheet: Sheet, options: ImportOptions, today: string): Layout {
  const { rows } = sheet;
  const columns = chooseColumns(sheet, options);
  const { mapping, questions } = columns;
  const ask = (option: ImportQuestion['option'], message: string | undefined): void => {
    const isAsked = questions.some((question) => question.option === option);
    if (message !== undefined && !isAsked) questions.push({ option, message });
  };

  if (mapping.phone === undefined) {
    ask('phoneColumn', 'No column is headed "Phone". Which column holds the phone numbers?');
  }
  if (mapping.points === undefined && options.pointsColumn === undefined) {
    ask('pointsColumn', balanceQuestion(sheet, usedColumns(columns)));
  }
  if (mapping.points !== undefined && options.pointsPerDollar === undefined) {
    const message = rateQuestion(sheet, mapping.points);
    if (message) questions.push({ option: 'pointsColumn', message, needsRate: true });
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
    ...columns,
    pointsPerDollar: options.pointsPerDollar,
    dateOrder: 'spelling' in dates ? dates.spelling : 'month-first',
    decimalMark: 'spelling' in numbers ? numbers.spelling : 'dot',
  };
}
