import { type Figure, percentile } from '../figure';
import { everyMember } from './members';
import type { Running } from './processes';
import { award, checkIn, redeem, type Target, timed, underLoad } from './requests';

const CALLERS = 8;
const ROUNDS = 8;
const AWARDS_PER_ROUND = 400;
const WARM_UP = 300;
const SAMPLES = 1000;

/** Short rounds in turn, so that whatever else the machine does falls on both alike. */
export async function compareAwardRates(sides: Target[]): Promise<number[]> {
  const spent = sides.map(() => 0);
  for (const side of sides) await underLoad(CALLERS, 4 * WARM_UP, () => award(side));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, side] of sides.entries()) {
      const duration = await timed(() => underLoad(CALLERS, AWARDS_PER_ROUND, () => award(side)));
      spent[index] = (spent[index] ?? 0) + duration;
    }
  }
  return spent.map((ms) => (ROUNDS * AWARDS_PER_ROUND * 1000) / ms);
}

export async function* measureAwardRate(target: Target, bare: Running): AsyncGenerator<Figure> {
  const sides = [target, { ...target, server: bare, nextMember: everyMember(100_000) }];
  const [ours = NaN, baseline = NaN] = await compareAwardRates(sides);
  yield {
    name: `Awards, ${CALLERS} callers`,
    value: ours,
    unit: '/s',
    atLeast: baseline / 2,
    baseline: { name: 'bare route', value: baseline },
  };
}

export async function* measureCounterLatency(target: Target): AsyncGenerator<Figure> {
  const calls = {
    'Check-in': () => checkIn(target),
    Award: () => award(target),
    Redeem: () => redeem(target, target.nextMember().id),
  };
  for (const [name, call] of Object.entries(calls)) {
    await underLoad(CALLERS, WARM_UP, call);
    const value = percentile(await underLoad(CALLERS, SAMPLES, call), 0.95);
    yield { name: `${name} p95, ${CALLERS} callers`, value, unit: 'ms', atMost: 25 };
  }
}
