/** The only source of time: neither services nor SQL ask for it elsewhere. */
export interface Clock {
  now(): Date;
}

export interface ManualClock extends Clock {
  set(moment: Date | string): void;
  advance(milliseconds: number): void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How far the clocks of healthy servers may differ. A moment further ahead came from a wrong one. */
export const CLOCK_TOLERANCE = 2 * MINUTE;

export const systemClock: Clock = { now: () => new Date() };

/** Stands still until it is moved. For tests, and for writing the demo's history. */
export function manualClock(start: Date | string): ManualClock {
  let time = new Date(start).getTime();
  return {
    now: () => new Date(time),
    set(moment) {
      time = new Date(moment).getTime();
    },
    advance(milliseconds) {
      time += milliseconds;
    },
  };
}

export function after(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

export function later(moment: Date, other: Date | null): Date {
  return other && other > moment ? other : moment;
}

/** True of a moment recorded as past: the clock was wrong then, or is wrong now. */
export function isAhead(moment: Date, now: Date): boolean {
  return moment > after(now, CLOCK_TOLERANCE);
}
