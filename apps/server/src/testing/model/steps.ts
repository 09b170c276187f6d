import {
  automaticTimes,
  counts,
  credit,
  earningsOf,
  get,
  holderOf,
  personOf,
  pointsOn,
  RULES,
  shareOf,
  takeBack,
  TERMS,
  type Model,
  type Status,
} from './model';

/** `id` names what the step creates, if anything, and is its idempotency key. `at` numbers its location. */
export type Step = Action & { at: number };

export type Action = { id: string } & (
  | { do: 'join'; referrer?: string }
  | { do: 'checkIn'; who: string }
  | { do: 'takePromotion'; who: string }
  | { do: 'buy'; who: string; cents: number }
  | { do: 'redeem'; who: string; reward: number }
  | { do: 'setStatus'; redemption: string; status: Status }
  | { do: 'delete'; redemption: string }
  | { do: 'refund'; order: string; cents?: number }
  | { do: 'merge'; source: string; target: string }
  | { do: 'runExpiry' }
);

type Of<Kind extends Step['do']> = Step & { do: Kind };

const THRESHOLD_CENTS = 500;
const NOBODY = { balance: 0, spent: 0, clockDay: 0, hasTakenPromotion: false, multipliersLeft: 0 };

export const itemsIn = (cents: number): number => cents % 3;

/** An order or a redemption is changed only where it was made. */
export function locationOf(model: Model, action: Action): number | undefined {
  if ('order' in action) return get(model.orders, action.order).at;
  return 'redemption' in action ? get(model.redemptions, action.redemption).at : undefined;
}

/** Applies the step, and says whether it is accepted. A refused step changes nothing. */
export function apply(model: Model, step: Step): boolean {
  if (step.at !== (locationOf(model, step) ?? step.at)) return false;
  switch (step.do) {
    case 'join':
      return join(model, step);
    case 'checkIn':
      // A merged customer's phone finds nobody, and their own clock no longer matters.
      get(model.people, step.who).clockDay = model.day;
      return true;
    case 'takePromotion':
      return takePromotion(model, step);
    case 'buy':
      return buy(model, step);
    case 'redeem':
      return redeem(model, step);
    case 'setStatus':
      return setStatus(model, step.redemption, step.status);
    case 'delete':
      return hide(model, step);
    case 'refund':
      return refund(model, step);
    case 'merge':
      return merge(model, step);
    case 'runExpiry':
      return true;
  }
}

function join(model: Model, { id, referrer }: Of<'join'>): boolean {
  model.people[id] = {
    ...NOBODY,
    balance: TERMS.welcome,
    clockDay: model.day,
    referrer: referrer && holderOf(model, referrer),
  };
  return true;
}

function takePromotion(model: Model, { who }: Of<'takePromotion'>): boolean {
  const person = personOf(model, who);
  if (person.hasTakenPromotion) return false;
  Object.assign(person, { hasTakenPromotion: true, multipliersLeft: 1, clockDay: model.day });
  return true;
}

function buy(model: Model, { id, at, who, cents }: Of<'buy'>): boolean {
  const buyer = personOf(model, who);
  const holder = holderOf(model, who);
  const theirs = Object.values(model.orders).filter(({ own }) => own.holder === holder);
  const wasTooSoon =
    model.mode === 'visit' &&
    cents >= RULES.minCents &&
    theirs.some((each) => each.day === model.day && counts(model, each));
  const earns = counts(model, { cents, wasTooSoon });
  const automatic = earns ? automaticTimes(model, theirs) : 1;
  const usedPromotion = buyer.multipliersLeft > 0 && TERMS.multiplier > automatic && earns;
  const share = buyer.referrer ? { holder: buyer.referrer, lapses: [] } : undefined;
  const order = {
    ...{ at, cents, wasTooSoon, usedPromotion, share, day: model.day, own: { holder, lapses: [] } },
    times: usedPromotion ? TERMS.multiplier : automatic,
    itemPoints:
      model.mode !== 'flat' && cents >= RULES.minCents ? itemsIn(cents) * RULES.perItem : 0,
  };
  if (usedPromotion) buyer.multipliersLeft -= 1;
  buyer.clockDay = model.day;
  buyer.balance += pointsOn(model, order);
  const reachesThreshold = buyer.spent < THRESHOLD_CENTS && buyer.spent + cents >= THRESHOLD_CENTS;
  buyer.spent += cents;
  model.orders[id] = order;
  if (!share) return true;
  credit(
    model,
    personOf(model, share.holder),
    shareOf(model, order) + (reachesThreshold ? TERMS.bonus : 0),
  );
  if (reachesThreshold) model.bonuses.push({ holder: share.holder, lapses: [], friend: holder });
  return true;
}

function refund(model: Model, step: Of<'refund'>): boolean {
  const order = get(model.orders, step.order);
  const { cents: was, usedPromotion, own, share } = order;
  const before = { ...order };
  const left = was - (step.cents ?? was);
  if (was === 0 || left < 0) return false;

  const buyer = personOf(model, own.holder);
  order.cents = left;
  buyer.spent -= was - left;
  if (left === 0 && usedPromotion) buyer.multipliersLeft += 1;
  takeBack(model, own, pointsOn(model, before) - pointsOn(model, order));
  if (share) takeBack(model, share, shareOf(model, before) - shareOf(model, order));
  if (buyer.spent >= THRESHOLD_CENTS) return true;

  const lost = model.bonuses.filter(({ friend }) => personOf(model, friend) === buyer);
  for (const bonus of lost) takeBack(model, bonus, TERMS.bonus);
  model.bonuses = model.bonuses.filter((bonus) => !lost.includes(bonus));
  return true;
}

function redeem(model: Model, { id, at, who, reward }: Of<'redeem'>): boolean {
  const person = personOf(model, who);
  const { cost, limit } = get(TERMS.rewards, reward);
  const taken = Object.values(model.redemptions).filter(
    (each) => each.reward === reward && each.status !== 'cancelled',
  );
  const isBlocked = taken.some(
    (each) =>
      personOf(model, each.holder) === person && !each.isHidden && each.status !== 'redeemed',
  );
  const isSoldOut =
    limit > 0 && taken.filter((each) => each.day === model.day && each.at === at).length >= limit;
  if (isBlocked || isSoldOut || person.balance < cost) return false;

  person.balance -= cost;
  person.clockDay = model.day;
  model.redemptions[id] = {
    at,
    holder: holderOf(model, who),
    reward,
    status: 'pending',
    day: model.day,
    isHidden: false,
  };
  return true;
}

function setStatus(model: Model, id: string, status: Status): boolean {
  const redemption = get(model.redemptions, id);
  const person = personOf(model, redemption.holder);
  const { cost } = get(TERMS.rewards, redemption.reward);
  const paid = (state: Status): number => (state === 'cancelled' ? 0 : cost);
  const points = paid(redemption.status) - paid(status);
  if (redemption.isHidden || (points < 0 && person.balance < cost)) return false;
  credit(model, person, points);
  redemption.status = status;
  return true;
}

function hide(model: Model, step: Of<'delete'>): boolean {
  const redemption = get(model.redemptions, step.redemption);
  if (redemption.isHidden) return false;
  if (redemption.status === 'pending') setStatus(model, step.redemption, 'cancelled');
  redemption.isHidden = true;
  return true;
}

function merge(model: Model, step: Of<'merge'>): boolean {
  const [source, target] = [get(model.people, step.source), get(model.people, step.target)];
  if (source === target || target.mergedInto) return false;
  if (source.mergedInto) return source.mergedInto === step.target;

  target.clockDay = Math.max(target.clockDay, source.clockDay);
  credit(model, target, source.balance);
  const spentBefore = Math.max(target.spent, source.spent);
  target.spent += source.spent;
  target.multipliersLeft += source.multipliersLeft;
  target.hasTakenPromotion ||= source.hasTakenPromotion;
  target.referrer = [target.referrer, source.referrer].find(
    (name) => name && name !== step.source && name !== step.target,
  );
  model.people[step.source] = { ...NOBODY, mergedInto: step.target };
  handOver(model, step.source, step.target);
  if (target.referrer && spentBefore < THRESHOLD_CENTS && target.spent >= THRESHOLD_CENTS) {
    credit(model, personOf(model, target.referrer), TERMS.bonus);
    model.bonuses.push({ holder: target.referrer, lapses: [], friend: step.target });
  }
  return true;
}

function handOver(model: Model, from: string, to: string): void {
  for (const held of [...earningsOf(model), ...Object.values(model.redemptions)]) {
    if (held.holder === from) held.holder = to;
  }
  for (const bonus of model.bonuses) if (bonus.friend === from) bonus.friend = to;
  for (const person of Object.values(model.people))
    if (person.referrer === from) person.referrer = to;
}
