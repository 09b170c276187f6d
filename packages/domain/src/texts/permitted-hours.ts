import { atHour } from '../time/calendar';
import { localDate } from '../time/local-date';
import { addDays, weekdayOf, type PlainDate } from '../time/plain-date';

const WEEKDAY = { opens: 10, closes: 18 };

/** From Sunday. Hours that fit the federal rule and every state rule that we know of. */
const HOURS = [null, WEEKDAY, WEEKDAY, WEEKDAY, WEEKDAY, WEEKDAY, { opens: 10, closes: 17 }];

export const PERMITTED_HOURS = 'Weekdays 10 to 6, Saturdays 10 to 5';

/** Several states allow no more marketing texts than this in 24 hours. */
export const MAX_TEXTS_PER_DAY = 3;

export function isTextingDay(day: PlainDate): boolean {
  return Boolean(HOURS[weekdayOf(day)]);
}

/** `now` when a marketing text may go at once, otherwise the next moment at which it may. */
export function nextPermittedTime(now: Date, timeZone: string): Date {
  for (let day = localDate(now, timeZone); ; day = addDays(day, 1)) {
    const hours = HOURS[weekdayOf(day)];
    if (hours && now < atHour(day, hours.closes, timeZone)) {
      const opening = atHour(day, hours.opens, timeZone);
      return now < opening ? opening : now;
    }
  }
}

/** When waiting texts will go, or `null` while they may go at once. */
export function heldUntil(now: Date, timeZone: string): Date | null {
  const next = nextPermittedTime(now, timeZone);
  return next > now ? next : null;
}
