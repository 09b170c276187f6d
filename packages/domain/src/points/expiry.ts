import { localDate } from '../time/local-date';
import { addDays, type PlainDate } from '../time/plain-date';

/** The last day on which points can be spent, or undefined where they never expire. */
export function lastDayOfPoints(
  lastVisit: Date,
  expiryDays: number,
  timeZone: string,
): PlainDate | undefined {
  return expiryDays > 0 ? addDays(localDate(lastVisit, timeZone), expiryDays) : undefined;
}
