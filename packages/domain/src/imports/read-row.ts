import { placeholderName } from '../customers/name';
import { EARLIEST_BIRTHDAY } from '../customers/profile';
import { MAX_NAME_LENGTH } from '../fields/requests';
import { MAX_POINTS } from '../members/member-fields';
import { normalizePhone } from '../phone/phone';
import type { PlainDate } from '../time/plain-date';
import { quoteCell } from './cells';
import { dateReadings, isYearless } from './dates';
import type { Layout } from './layout';
import { numberReadings } from './numbers';
import { textAt, valueAt, type Sheet, type SheetRow } from './sheet';

export interface ImportedMember {
  row: number;
  name: string;
  phone: string;
  points: number;
  birthday: PlainDate | null;
  lastVisit: PlainDate | null;
}

/** A member, with what had to be left out of their row, or the reason there is none. */
export type RowReading = { member: ImportedMember; warnings: string[] } | { reason: string };

type Read<Value> = { value: Value; warning?: string } | { reason: string };

const EXPONENT = /^\d([.,]\d+)?e\+?\d+$/i;
/** What a cell holds when an unclosed quotation mark has swallowed the next member. */
const SWALLOWED_ROW = /[\r\n][^\r\n]{0,200}?\d{3}\D{0,2}\d{3}\D?\d{4}/;

function lostDigits(what: string, text: string): string {
  return `The ${what} ${quoteCell(text)} was turned into an exponent by a spreadsheet. Format that column as text and export it again`;
}

function readPhone(text: string): Read<string> {
  if (!text) return { reason: 'No phone number' };
  if (EXPONENT.test(text)) {
    return { reason: lostDigits('phone number', text) };
  }
  // A column formatted as numbers adds decimals.
  const value = normalizePhone(text.replace(/^(\d{10,11})[.,]0+$/, '$1'));
  return value ? { value } : { reason: `${quoteCell(text)} is not a 10-digit phone number` };
}

function writtenName(row: SheetRow, { mapping }: Layout): string {
  const whole = textAt(row, mapping.name);
  const last = textAt(row, mapping.lastName);
  // Beside a "Surname" column and no "First name", "Name" is the first name.
  if (mapping.firstName === undefined && !whole.includes(last)) return `${whole} ${last}`.trim();
  return whole || `${textAt(row, mapping.firstName)} ${last}`.trim();
}

function readName(row: SheetRow, layout: Layout, phone: string): Read<string> {
  const value = writtenName(row, layout) || placeholderName(phone);
  return value.length > MAX_NAME_LENGTH
    ? { reason: `The name is longer than ${MAX_NAME_LENGTH} characters` }
    : { value };
}

function readPoints(text: string, { decimalMark }: Layout): Read<number> {
  if (!text) return { value: 0 };
  if (EXPONENT.test(text)) return { reason: lostDigits('balance', text) };
  const readings = numberReadings(text);
  const value = readings[decimalMark] ?? readings.dot ?? readings.comma;
  if (value === null || !Number.isInteger(value)) {
    return { reason: `${quoteCell(text)} is not a whole number of points` };
  }
  return Math.abs(value) > MAX_POINTS
    ? { reason: `${quoteCell(text)} is more points than a balance can hold` }
    : { value };
}

function readDate(text: string, { dateOrder }: Layout, today: PlainDate): PlainDate | null {
  const readings = dateReadings(text, today);
  const date = readings[dateOrder] ?? readings['month-first'] ?? readings['day-first'];
  return date !== null && date >= EARLIEST_BIRTHDAY && date <= today ? date : null;
}

const isBlankDate = (text: string): boolean =>
  /^(?:[0/.:\- ]*|#?n\/?a|na[nt]|unknown)$/i.test(text);

function readBirthday(text: string, layout: Layout, today: PlainDate): Read<PlainDate | null> {
  if (isBlankDate(text)) return { value: null };
  const value = readDate(text, layout, today);
  if (value) return { value };
  return isYearless(text)
    ? { value: null, warning: `The birthday ${quoteCell(text)} has no year, so it is left out` }
    : { reason: `The birthday ${quoteCell(text)} is not a date between 1900 and today` };
}

/** Too minor to lose a member over. */
function readLastVisit(
  text: string,
  layout: Layout,
  today: PlainDate,
): { value: PlainDate | null; warning?: string } {
  if (isBlankDate(text)) return { value: null };
  const value = readDate(text, layout, today);
  const warning = `The last visit ${quoteCell(text)} is not a past date, so it is left out`;
  return value ? { value } : { value, warning };
}

/** An unquoted 1,250 that has pushed only an empty cell past the last heading. */
function hasSplitPoints(cells: readonly string[], column: number | undefined): boolean {
  return (
    column !== undefined && /^-?\d{1,3},\d{3}(\.\d+)?$/.test(cells.slice(column, column + 2).join())
  );
}

function findMisalignment({ cells }: SheetRow, width: number, layout: Layout): string | undefined {
  if (Object.values(layout.mapping).some((column) => SWALLOWED_ROW.test(cells[column] ?? ''))) {
    return 'A quotation mark is not closed, so the rows below ran into this one';
  }
  const extra = cells.slice(width);
  const isSplit = extra.length > 0 && hasSplitPoints(cells, layout.mapping.points);
  if (isSplit || extra.some((cell) => cell.trim() !== '')) {
    return 'There are more cells than headings. A value that holds a comma needs quotation marks';
  }
  return undefined;
}

/** Reads a sheet's rows in order: of two good rows with one phone number, the first is kept. */
export function createRowReader(
  { headings }: Sheet,
  layout: Layout,
  today: PlainDate,
): (row: SheetRow) => RowReading {
  const { mapping } = layout;
  const rowsByPhone = new Map<string, number>();

  return (row) => {
    const misalignment = findMisalignment(row, headings.length, layout);
    if (misalignment) return { reason: misalignment };
    const phone = readPhone(valueAt(row, mapping.phone));
    if ('reason' in phone) return phone;
    const name = readName(row, layout, phone.value);
    if ('reason' in name) return name;
    const points = readPoints(valueAt(row, mapping.points), layout);
    if ('reason' in points) return points;
    const birthday = readBirthday(valueAt(row, mapping.birthday), layout, today);
    if ('reason' in birthday) return birthday;
    const lastVisit = readLastVisit(valueAt(row, mapping.lastVisit), layout, today);

    const earlier = rowsByPhone.get(phone.value);
    if (earlier !== undefined) return { reason: `The phone number repeats row ${earlier}` };
    rowsByPhone.set(phone.value, row.row);

    return {
      member: {
        row: row.row,
        name: name.value,
        phone: phone.value,
        points: points.value,
        birthday: birthday.value,
        lastVisit: lastVisit.value,
      },
      warnings: [birthday.warning, lastVisit.warning].filter((warning) => warning !== undefined),
    };
  };
}
