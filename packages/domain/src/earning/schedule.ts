import { addDays, weekdayOf } from '../time/plain-date';
import type { Bonus } from './terms';

/** What a store's wall clock shows, as `2026-06-16T14:05`. */
export type LocalTime = string;

function runsAt(
  { days, from = '00:00', to = '24:00', startDate, endDate }: Bonus,
  localTime: LocalTime,
): boolean {
  const [date, time] = [localTime.slice(0, 10), localTime.slice(11)];
  const isInWindow = from < to ? from <= time && time < to : from <= time || time < to;
  if (!isInWindow) return false;
  // A window that passes midnight belongs to the day on which it starts.
  const day = time < from ? addDays(date, -1) : date;
  return days.includes(weekdayOf(day)) && (startDate ?? day) <= day && day <= (endDate ?? day);
}

/** The highest of those that run. */
export function bonusAt(bonuses: readonly Bonus[], localTime: LocalTime): Bonus | undefined {
  return bonuses
    .filter((bonus) => runsAt(bonus, localTime))
    .sort((a, b) => b.multiplier - a.multiplier)[0];
}
