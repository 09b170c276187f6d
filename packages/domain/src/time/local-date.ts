import type { PlainDate } from './plain-date';

// Building a formatter costs far more than using one.
const formatters = new Map<string | undefined, Intl.DateTimeFormat>();

function formatterFor(timeZone: string | undefined): Intl.DateTimeFormat {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  formatters.set(timeZone, formatter);
  return formatter;
}

/** The day it is at `moment` in `timeZone`, or on this device when there is none. */
export function localDate(moment: Date, timeZone?: string): PlainDate {
  return formatterFor(timeZone)
    .format(moment)
    .replace(/(\d+)\/(\d+)\/(\d+)/, '$3-$1-$2');
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a wall clock shows there, as `2026-06-16T14:05`. */
export function localTime(moment: Date, timeZone: string): string {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
  clocks.set(timeZone, clock);
  return `${localDate(moment, timeZone)}T${clock.format(moment)}`;
}

/** `YYYY-MM`. */
export function localMonth(moment: Date, timeZone: string): string {
  return localDate(moment, timeZone).slice(0, 7);
}

export function isTimeZone(name: string): boolean {
  // Intl also takes offsets such as "+02:00", whose sign SQL reads the other way round.
  if (!/^[a-z]/i.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
