import { addDays, atHour, localDate, weekdayOf } from '@regulars/domain/time';
import { after, MINUTE } from '../platform/clock';
import { randomName } from './names';
import type { Random } from './random';
import type { ShopPlan } from './shops';

const NUMBERS_PER_AREA = 99;
const WEEKDAY_TURNOUT = 0.75;

export interface Person {
  name: string;
  phone: string;
  birthday: string | null;
  smsConsent: boolean;
}

export interface Visit {
  at: Date;
  person: Person;
}

function inventPerson({ areaCodes }: ShopPlan, index: number, random: Random): Person {
  const areaCode = areaCodes[Math.floor(index / NUMBERS_PER_AREA)];
  if (!areaCode) throw new Error('The shop needs another area code for this many customers.');
  return {
    name: randomName(random),
    phone: `+1${areaCode}5550${101 + (index % NUMBERS_PER_AREA)}`,
    birthday: random.chance(0.7) ? addDays('1955-01-01', random.between(0, 18_000)) : null,
    smsConsent: random.chance(0.6),
  };
}

/** Days from today, at most 0. The first customer is the keenest, and has come from the start. */
function visitDays(plan: ShopPlan, index: number, random: Random): number[] {
  const [keenest, rarest] = plan.daysBetweenVisits;
  const gap = index === 0 ? keenest : random.between(keenest, rarest);
  // A rush at the launch, then a steady trickle.
  const first =
    index < plan.customerCount / 6
      ? -plan.daysOfHistory + (index % 14)
      : -random.between(0, plan.daysOfHistory);
  const driftsAway = index > 0 && random.chance(0.25);
  const last = driftsAway ? Math.min(0, first + random.between(0, 30)) : 0;

  const days = [];
  for (let day = first; day <= last; day += random.between(1, 2 * gap)) days.push(day);
  return days;
}

/** Every visit to the shop before `until`, in order. A person joins at their first. */
export function planVisits(plan: ShopPlan, timezone: string, until: Date, random: Random): Visit[] {
  const today = localDate(until, timezone);
  const [opens, closes] = plan.openHours;

  function momentOn(day: number): Date {
    const date = addDays(today, day);
    const toSaturday = 6 - weekdayOf(date);
    const waits = toSaturday < 3 && day + toSaturday <= 0 && !random.chance(WEEKDAY_TURNOUT);
    const opening = atHour(waits ? addDays(date, toSaturday) : date, opens, timezone);
    return after(opening, random.between(0, (closes - opens) * 60) * MINUTE);
  }

  return Array.from({ length: plan.customerCount }, (_, index) => {
    const person = inventPerson(plan, index, random);
    return visitDays(plan, index, random).map((day) => ({ person, at: momentOn(day) }));
  })
    .flat()
    .filter(({ at }) => at < until)
    .sort((a, b) => a.at.getTime() - b.at.getTime());
}
