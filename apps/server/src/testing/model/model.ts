// The points rules again, as plainly as they can be put and sharing no code with the server.

export const TERMS = {
  pointsPerDollar: 2.5,
  welcome: 10,
  bonus: 100,
  percent: 7,
  expiryDays: 20,
  multiplier: 3,
  rewards: [
    { cost: 50, limit: 0, repeatable: true },
    { cost: 30, limit: 1, repeatable: true },
    { cost: 120, limit: 0, repeatable: false },
  ],
};

/** With every earning rule on. The clock stands at noon, so the cooldown lasts for the day. */
export const RULES = {
  minCents: 200,
  stamp: 20,
  perItem: 4,
  goldCents: 6000,
  goldTimes: 2,
  tuesdayTimes: 3,
};

/** `flat` is the rate alone. */
export type Mode = 'flat' | 'spend' | 'visit';

export interface Order {
  at: number;
  day: number;
  cents: number;
  times: number;
  usedPromotion: boolean;
  wasTooSoon: boolean;
  itemPoints: number;
  own: Earning;
  share?: Earning;
}

export type Status = 'pending' | 'completed' | 'redeemed' | 'cancelled';

/** Points that a refund may take back, and the lapses that their holder has had since. */
export interface Earning {
  holder: string;
  lapses: number[];
}

export interface Person {
  balance: number;
  spent: number;
  clockDay: number;
  referrer?: string;
  mergedInto?: string;
  hasTakenPromotion: boolean;
  multipliersLeft: number;
}

export interface Model {
  day: number;
  people: Record<string, Person>;
  mode: Mode;
  orders: Record<string, Order>;
  bonuses: (Earning & { friend: string })[];
  redemptions: Record<
    string,
    { at: number; holder: string; reward: number; status: Status; day: number; isHidden: boolean }
  >;
  /** What is left of each lapse, to set against refunds. */
  lapses: number[];
}

export function emptyModel(mode: Mode): Model {
  return { mode, day: 0, people: {}, orders: {}, bonuses: [], redemptions: {}, lapses: [] };
}

export function get<Item>(
  items: Record<string, Item | undefined> | Item[],
  key: string | number,
): Item {
  const item = Array.isArray(items) ? items[Number(key)] : items[key];
  if (item === undefined) throw new Error(`The model has no ${key}.`);
  return item;
}

export function holderOf(model: Model, name: string): string {
  const { mergedInto } = get(model.people, name);
  return mergedInto ? holderOf(model, mergedInto) : name;
}

export function personOf(model: Model, name: string): Person {
  return get(model.people, holderOf(model, name));
}

export function counts(
  { mode }: Model,
  { cents, wasTooSoon }: Pick<Order, 'cents' | 'wasTooSoon'>,
): boolean {
  return cents >= (mode === 'flat' ? 1 : RULES.minCents) && !wasTooSoon;
}

function timesBase(model: Model, order: Order, times: number): number {
  if (!counts(model, order)) return 0;
  return model.mode === 'visit'
    ? RULES.stamp * times
    : Math.floor((order.cents * times * TERMS.pointsPerDollar) / 100);
}

export function pointsOn(model: Model, order: Order): number {
  return timesBase(model, order, order.times) + (order.cents > 0 ? order.itemPoints : 0);
}

export function shareOf(model: Model, order: Order): number {
  return Math.floor((timesBase(model, order, 1) * TERMS.percent) / 100);
}

/** The higher of their tier and the day's bonus. Day 0 is a Monday. */
export function automaticTimes(model: Model, theirOrders: Order[]): number {
  if (model.mode === 'flat') return 1;
  if (model.day % 7 === 1) return RULES.tuesdayTimes;
  const year = theirOrders.filter(({ day }) => day > model.day - 365);
  return year.reduce((sum, { cents }) => sum + cents, 0) >= RULES.goldCents ? RULES.goldTimes : 1;
}

function hasRunOut(model: Model, person: Person): boolean {
  return model.day > person.clockDay + TERMS.expiryDays;
}

export function credit(model: Model, person: Person, points: number): void {
  if (points > 0 && hasRunOut(model, person)) person.clockDay = model.day;
  person.balance += points;
}

export function takeBack(model: Model, earning: Earning, points: number): void {
  let owed = points;
  for (const lapse of earning.lapses) {
    const covered = Math.min(owed, get(model.lapses, lapse));
    model.lapses[lapse] = get(model.lapses, lapse) - covered;
    owed -= covered;
  }
  personOf(model, earning.holder).balance -= owed;
}

export function earningsOf(model: Model): Earning[] {
  return [
    ...Object.values(model.orders).flatMap(({ own, share }) => (share ? [own, share] : [own])),
    ...model.bonuses,
  ];
}

export function passMidnight(model: Model): void {
  model.day += 1;
  for (const redemption of Object.values(model.redemptions)) {
    const { repeatable } = get(TERMS.rewards, redemption.reward);
    if (repeatable && redemption.status === 'completed') redemption.status = 'redeemed';
  }
  for (const [name, person] of Object.entries(model.people)) {
    if (person.balance <= 0 || !hasRunOut(model, person)) continue;
    const lapse = model.lapses.push(person.balance) - 1;
    person.balance = 0;
    for (const { holder, lapses } of earningsOf(model)) {
      if (holder === name) lapses.push(lapse);
    }
  }
}
