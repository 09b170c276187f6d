import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import type { Random } from '../../demo/random';
import { TERMS, type Model } from './model';
import { locationOf, type Action, type Step } from './steps';

/** Few people, so that their steps collide. */
const CROWD = 5;

/** A step that names only what the model already holds. It may well be one to refuse. */
export function randomStep(model: Model, random: Random, id: string, locations: number): Step {
  const action = randomAction(model, random, id);
  const anywhere = locations > 1 ? random.between(0, locations - 1) : 0;
  const isAstray = locations > 1 && random.chance(0.1);
  return { ...action, at: isAstray ? anywhere : (locationOf(model, action) ?? anywhere) };
}

function randomAction(model: Model, random: Random, id: string): Action {
  const everyone = Object.keys(model.people);
  const present = everyone.filter((name) => !model.people[name]?.mergedInto);
  const someone = (): string => random.pick(random.chance(0.9) ? present : everyone);
  const recent = (items: object): string => random.pick(Object.keys(items).slice(-8));
  // Small amounts keep friends crossing the referral threshold in both directions.
  const cents = (): number => random.between(1, random.chance(0.5) ? 400 : 4000);

  if (present.length < 2 || (present.length < CROWD && random.chance(0.3))) {
    return {
      id,
      do: 'join',
      referrer: present.length > 0 && random.chance(0.8) ? someone() : undefined,
    };
  }
  const hasOrders = Object.keys(model.orders).length > 0;
  const hasRedemptions = Object.keys(model.redemptions).length > 0;
  const choices: [weight: number, make: () => Action][] = [
    [8, () => ({ id, do: 'buy', who: someone(), cents: cents() })],
    [
      6,
      () => ({
        id,
        do: 'redeem',
        who: someone(),
        reward: random.between(0, TERMS.rewards.length - 1),
      }),
    ],
    [1, () => ({ id, do: 'checkIn', who: random.pick(present) })],
    [1, () => ({ id, do: 'takePromotion', who: someone() })],
    [2, () => ({ id, do: 'merge', source: someone(), target: someone() })],
    [1, () => ({ id, do: 'runExpiry' })],
    [
      hasOrders ? 7 : 0,
      () => ({
        id,
        do: 'refund',
        order: recent(model.orders),
        cents: random.chance(0.5) ? cents() : undefined,
      }),
    ],
    [
      hasRedemptions ? 5 : 0,
      () => ({
        id,
        do: 'setStatus',
        redemption: recent(model.redemptions),
        status: random.pick(REDEMPTION_STATUSES),
      }),
    ],
    [hasRedemptions ? 1 : 0, () => ({ id, do: 'delete', redemption: recent(model.redemptions) })],
  ];
  return random.pick(
    choices.flatMap(([weight, make]) => Array.from({ length: weight }, () => make)),
  )();
}
