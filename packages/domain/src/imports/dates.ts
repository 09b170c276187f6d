import { UNKNOWN_BIRTH_YEAR } from '../customers/birthday';
import { addDays, isPlainDate, type PlainDate } from '../time/plain-date';

export const DATE_ORDERS = ['month-first', 'day-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The date that a text means under each order. Only a text like 03/04/1990 has two. */
export type DateReadings = Record<DateOrder, PlainDate | null>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MAX_LENGTH = 60;
const TIME = /(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d{2}.*$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;
const ORDINAL = /(?<=\d)(?:st|nd|rd|th)\b(?: of\b)?/gi;
const SPREADSHEET_EPOCH = '1899-12-30';

const either = (date: PlainDate | null): DateReadings => ({
  'month-first': date,
  'day-first': date,
});

function partsOf(text: string): string[] {
  if (text.length > MAX_LENGTH) return [];
  const date = text.replace(TIME, '').replace(WEEKDAY, '').replace(ORDINAL, '');
  return date.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
}

const monthNamed = (part: string): number => MONTHS.indexOf(part.slice(0, 3)) + 1;

/** A two-digit year is the latest that keeps the date from being in the future. */
function isoDate(year: string, month: number, day: number, today: PlainDate): PlainDate | null {
  const monthAndDay = `${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  const century = `20${year}-${monthAndDay}` > today ? '19' : '20';
  const date = `${year.length === 2 ? century : ''}${year}-${monthAndDay}`;
  return isPlainDate(date) ? date : null;
}

/** 19900325, or the count of days that a spreadsheet shows when a date loses its format. */
function readDigits(digits: string, today: PlainDate): PlainDate | null {
  if (/^\d{5}$/.test(digits)) return addDays(SPREADSHEET_EPOCH, Number(digits));
  if (!/^(?:19|20)\d{6}$/.test(digits)) return null;
  return isoDate(digits.slice(0, 4), Number(digits.slice(4, 6)), Number(digits.slice(6)), today);
}

/** 3/25, "March 25", an address book's --03-25, and a till's 0000-03-25 all get the unknown year. */
function withYear(text: string): string[] {
  const parts = partsOf(text).map((part) => (part === '0000' ? UNKNOWN_BIRTH_YEAR : part));
  if (parts.length !== 2) return parts;
  return text.startsWith('--') ? [UNKNOWN_BIRTH_YEAR, ...parts] : [...parts, UNKNOWN_BIRTH_YEAR];
}

export function dateReadings(text: string, today: PlainDate): DateReadings {
  const [a = '', b, c, extra] = withYear(text);
  if (b === undefined) return either(readDigits(a, today));
  if (c === undefined || extra !== undefined) return either(null);
  if (a.length === 4 && !monthNamed(a)) {
    return either(isoDate(a, monthNamed(b) || Number(b), Number(c), today));
  }
  if (monthNamed(a)) return either(isoDate(c, monthNamed(a), Number(b), today));
  if (monthNamed(b)) return either(isoDate(c, monthNamed(b), Number(a), today));
  return {
    'month-first': isoDate(c, Number(a), Number(b), today),
    'day-first': isoDate(c, Number(b), Number(a), today),
  };
}
