import { roundToHundredths } from '../points/hundredths';
import { DAY_MS } from '../time/plain-date';
import type { Tier } from './terms';

export const TIER_WINDOW_MS = 365 * DAY_MS;

const isReached = ({ minSpend }: Tier, yearCents: number): boolean =>
  roundToHundredths(minSpend) <= yearCents;

export function tierFor(tiers: readonly Tier[], yearCents: number): Tier | undefined {
  return tiers
    .filter((tier) => isReached(tier, yearCents))
    .sort((a, b) => b.minSpend - a.minSpend)[0];
}

export function tiersAbove(tiers: readonly Tier[], yearCents: number): Tier[] {
  return tiers
    .filter((tier) => !isReached(tier, yearCents))
    .sort((a, b) => a.minSpend - b.minSpend);
}
