import { DAY_MS, isPlainDate } from './plain-date';

type Moment = string | Date;

const UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function formatRelativeTime(moment: Moment, now: Date): string {
  const elapsed = now.getTime() - new Date(moment).getTime();
  const largest = UNITS.find(([, length]) => elapsed >= length);
  if (!largest) return 'Just now';
  const [unit, length] = largest;
  const count = Math.floor(elapsed / length);
  return `${count} ${unit}${count === 1 ? '' : 's'} ago`;
}

function format(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString('en-US', options);
}

/** "Mar 1, 1990". A plain date reads the same in every time zone. */
export function formatDate(moment: Moment, timeZone?: string): string {
  const isPlain = typeof moment === 'string' && isPlainDate(moment);
  return format(moment, { dateStyle: 'medium', timeZone: isPlain ? 'UTC' : timeZone });
}

/** "9:05 AM". */
export function formatTime(moment: Moment, timeZone?: string): string {
  return format(moment, { timeStyle: 'short', timeZone });
}

/** "Mar 1, 2026, 9:05 AM". */
export function formatDateTime(moment: Moment, timeZone?: string): string {
  return format(moment, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** "Sunday, March 1, 2026 at 9:05 AM". */
export function formatFullDateTime(moment: Moment, timeZone?: string): string {
  return format(moment, { dateStyle: 'full', timeStyle: 'short', timeZone });
}
