import type { DemoSignIn } from '@regulars/domain/contract';
import type { ManualClock } from '../platform/clock';
import type { Services } from '../platform/services';
import { addChains } from './chains';
import { addCustomerCare } from './customer-care';
import type { Demo } from './demo';
import { addHistory } from './history';
import { openShops } from './opening';
import { seededRandom } from './random';
import { addSecondLooks } from './second-looks';
import { addTexts } from './texts';

const SEED = 2026;

/** Run in order, each starting with the clock at the present. A feature adds its own here. */
const STEPS: ((demo: Demo) => Promise<void>)[] = [
  addChains,
  addHistory,
  addCustomerCare,
  addSecondLooks,
  addTexts,
];

/** Fills an empty database with four businesses, one of them a chain, and returns the sign-ins to offer. */
export async function seedDemo(services: Services, clock: ManualClock): Promise<DemoSignIn[]> {
  const now = clock.now();
  const { demo, signIns } = await openShops({ services, clock, now, random: seededRandom(SEED) });
  for (const step of STEPS) {
    clock.set(now);
    await step(demo);
  }
  clock.set(now);
  return signIns;
}
