import { parseDate, Time, toCalendarDateTime } from '@internationalized/date';
import { addDays, type PlainDate } from './plain-date';

export function startOfDay(date: PlainDate, timeZone: string): Date {
  return parseDate(date).toDate(timeZone);
}

/** The first moment that no longer belongs to `date`. */
export function endOfDay(date: PlainDate, timeZone: string): Date {
  return startOfDay(addDays(date, 1), timeZone);
}

export function atHour(date: PlainDate, hour: number, timeZone: string): Date {
  return toCalendarDateTime(parseDate(date), new Time(hour)).toDate(timeZone);
}

/** Keeps the day where it can: a month before 31 March is the last of February. */
export function addMonths(date: PlainDate, months: number): PlainDate {
  return parseDate(date).add({ months }).toString();
}
