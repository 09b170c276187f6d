/** A day on the calendar, `YYYY-MM-DD`. It has no time zone, and sorts as text. */
export type PlainDate = string;

export const DAY_MS = 86_400_000;

const utcMidnight = (date: PlainDate): number => Date.parse(`${date}T00:00:00Z`);
const fromUtc = (time: number): PlainDate => new Date(time).toISOString().slice(0, 10);

export function isPlainDate(value: string): boolean {
  // Years stop well short of 9999, so that adding days never leaves four digits.
  if (!/^[12]\d{3}-\d\d-\d\d$/.test(value)) return false;
  // The day is checked because Date.parse rolls 30 February over.
  return new Date(utcMidnight(value)).getUTCDate() === Number(value.slice(8));
}

export function addDays(date: PlainDate, days: number): PlainDate {
  return fromUtc(utcMidnight(date) + days * DAY_MS);
}

export function daysBetween(from: PlainDate, to: PlainDate): number {
  return (utcMidnight(to) - utcMidnight(from)) / DAY_MS;
}

/** 0 is Sunday. */
export function weekdayOf(date: PlainDate): number {
  return new Date(utcMidnight(date)).getUTCDay();
}
