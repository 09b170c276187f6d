import { listMembers } from '@regulars/domain/contract';
import { type Figure, percentile } from '../figure';
import type { Member } from './members';
import { award, checkIn, readWall, send, type Target, timed } from './requests';

const WARM_UP = 50;
const SAMPLES = 150;

function searchBy(termOf: (member: Member) => string): (target: Target) => Promise<void> {
  return async ({ server, shop, nextMember }) => {
    const query = { search: termOf(nextMember()), limit: 25 };
    const found = await send(server, shop.tokens.owner, listMembers, { query });
    if (found === '[]') throw new Error(`The search for ${query.search} found nobody.`);
  };
}

const CALLS: Record<string, (target: Target) => Promise<unknown>> = {
  'Check-in': checkIn,
  Award: award,
  'Search by name': searchBy(({ name }) => name),
  'Search by phone': searchBy(({ phone }) => phone.slice(2)),
  'Search by last four': searchBy(({ phone }) => phone.slice(-4)),
  Wall: readWall,
};

/** One caller, who asks the two servers in turn. Compares the medians. */
export async function* measureGrowth(small: Target, large: Target): AsyncGenerator<Figure> {
  for (const [name, call] of Object.entries(CALLS)) {
    const [before, after]: [number[], number[]] = [[], []];
    while (after.length < WARM_UP + SAMPLES) {
      before.push(await timed(() => call(small)));
      after.push(await timed(() => call(large)));
    }
    const baseline = percentile(before.slice(WARM_UP), 0.5);
    yield {
      name: `${name}, 100,000 members`,
      value: percentile(after.slice(WARM_UP), 0.5),
      unit: 'ms',
      atMost: baseline * 1.3,
      baseline: { name: '10,000 members', value: baseline },
    };
  }
}
