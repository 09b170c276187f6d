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
  orders: Record<
    string,
    { at: number; cents: number; times: number; own: Earning; share?: Earning }
  >;
  bonuses: (Earning & { friend: string })[];
  redemptions: Record<
    string,
    { at: number; holder: string; reward: number; status: Status; day: number; isHidden: boolean }
  >;
  /** What is left of each lapse, to set against refunds. */
  lapses: number[];
}

export function emptyModel(): Model {
  return { day: 0, people: {}, orders: {}, bonuses: [], redemptions: {}, lapses: [] };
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

export function pointsOn(cents: number, times = 1): number {
  return Math.floor((cents * times * TERMS.pointsPerDollar) / 100);
}

export function shareOf(cents: number): number {
  return Math.floor((pointsOn(cents) * TERMS.percent) / 100);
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
