import { lastDayOfPoints } from '@regulars/domain/points';
import { addDays, localDate, type PlainDate, startOfDay } from '@regulars/domain/time';
import type { StoreSettings } from '../../platform/database/store-settings';

interface HasClock {
  expiryClockStartedAt: Date;
}

/** The last day on which a customer can spend their points, or undefined where they never expire. */
export function lastDayOf(store: StoreSettings, customer: HasClock): PlainDate | undefined {
  const start = Math.max(+store.expiryClockStartedAt, +customer.expiryClockStartedAt);
  return lastDayOfPoints(new Date(start), store.pointsExpiryDays, store.programTimezone);
}

export function isOverdue(store: StoreSettings, customer: HasClock, now: Date): boolean {
  const lastDay = lastDayOf(store, customer);
  return lastDay !== undefined && lastDay < localDate(now, store.programTimezone);
}

/** At `moment`, clocks started before this have run out. Undefined while nobody's can have. */
export function expiryCutoff(store: StoreSettings, moment: Date): Date | undefined {
  if (!isOverdue(store, store, moment)) return undefined;
  const today = localDate(moment, store.programTimezone);
  return startOfDay(addDays(today, -store.pointsExpiryDays), store.programTimezone);
}
