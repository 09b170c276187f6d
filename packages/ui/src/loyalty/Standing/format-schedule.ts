import type { Bonus } from '@regulars/domain/points';

const MINUTES = { day: 1440, hour: 60, minute: 1 };

/** "Sunday" for 0. */
export function formatWeekday(
  day: number,
  locale: string,
  weekday: 'long' | 'short' = 'long',
): string {
  return new Date(Date.UTC(2023, 0, 1 + day)).toLocaleDateString(locale, {
    weekday,
    timeZone: 'UTC',
  });
}

/** "Tuesday and Friday 2:00 PM – 5:00 PM". */
export function formatSchedule({ days, from, to }: Bonus, locale: string): string {
  const clock = (time = '00:00'): string =>
    new Date(`2023-01-01T${time}Z`).toLocaleTimeString(locale, {
      timeStyle: 'short',
      timeZone: 'UTC',
    });
  const names = new Intl.ListFormat(locale).format(
    [...new Set(days)].sort().map((day) => formatWeekday(day, locale)),
  );
  return (from ?? to) ? `${names} ${clock(from)} – ${clock(to)}` : names;
}

/** "2 hours", or "90 minutes". */
export function formatMinutes(minutes: number, locale: string): string {
  const [unit, length] = Object.entries(MINUTES).find(([, each]) => minutes % each === 0) ?? [
    'minute',
    1,
  ];
  return (minutes / length).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}
