import { quoteCell } from './cells';
import { columnsNamed, wordsOf } from './columns';
import { CURRENCY, numberReadings } from './numbers';
import { filledValues, valueAt, type Sheet } from './sheet';

const UNIT = /^(points?|pts|puntos|stamps?|stars?|punch(es)?)$/;
const BALANCE = /^(balance|saldo|credits?|rewards?|loyalty|cashback)$/;
const HISTORY = /^(lifetime|earned|redeemed|spent|spend|expir\w+|id)$/;
const SOMETHING_ELSE =
  /^(number|num|no|row|ref|reference|code|zip|postal|postcode|phone|mobile|fax|card|barcode|pin|sales|revenue|orders?|transactions?|age|year|month|day|date|birth\w*|accepts|consent|opt|marketing|subscribed|active)$/;
const MONEY = /^(usd|dollars?|cash|cashback|money|credit)$/;

const isNumber = (value: string): boolean =>
  Object.values(numberReadings(value.replace(CURRENCY, ''))).some((number) => number !== null);

function hasWord(heading: string | undefined, word: RegExp): boolean {
  return wordsOf(heading ?? '').some((each) => word.test(each));
}

/** Asked when no column is plainly the balance and one might be, so that nobody arrives with 0 unasked. */
export function balanceQuestion(sheet: Sheet, taken: readonly number[]): string | undefined {
  const { headings } = sheet;
  if (headings.every((heading) => heading === '')) {
    return 'The file has no headings. Which column, if any, holds the points?';
  }
  if (columnsNamed('points', headings)[0]?.[1] !== undefined) {
    return 'More than one column looks like the points balance. Which is it?';
  }
  const free = [...headings.entries()].filter(
    ([column, heading]) => !taken.includes(column) && !hasWord(heading, HISTORY),
  );
  const [, unit] =
    free.find(
      ([column, heading]) => hasWord(heading, UNIT) && filledValues(sheet, column).some(isNumber),
    ) ?? [];
  if (unit !== undefined) {
    return `${quoteCell(unit)} could be a balance or all points ever earned. Which column, if any, holds the balance?`;
  }
  const [, numeric] =
    free.find(([column, heading]) => {
      if (hasWord(heading, SOMETHING_ELSE) && !hasWord(heading, BALANCE)) return false;
      const values = filledValues(sheet, column);
      const numbers = values.filter(isNumber);
      return numbers.length * 2 > values.length && numbers.some((value) => /[1-9]/.test(value));
    }) ?? [];
  return numeric === undefined
    ? undefined
    : `${quoteCell(numeric)} holds numbers. Which column, if any, holds the balance?`;
}

const looksLikeMoney = (value: string): boolean => CURRENCY.test(value) || /[.,]\d\d$/.test(value);

/** Asked when the balance is, or may be, money. */
export function rateQuestion({ headings, rows }: Sheet, column: number): string | undefined {
  const heading = headings[column] ?? '';
  const name = heading ? quoteCell(heading) : `Column ${column + 1}`;
  const ask = 'How many points is each dollar worth?';
  if (CURRENCY.test(heading) || (hasWord(heading, MONEY) && !hasWord(heading, UNIT))) {
    return `${name} holds money. ${ask}`;
  }
  const row = hasWord(heading, UNIT)
    ? undefined
    : rows.find((each) => looksLikeMoney(valueAt(each, column)));
  return (
    row &&
    `${name} looks like money: row ${row.row} has ${quoteCell(valueAt(row, column))}. ${ask} If these are points, answer 1.`
  );
}
