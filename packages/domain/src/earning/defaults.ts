import type { EarningTerms } from './terms';

/** A flat rate, and nothing else. */
export function flatTerms(pointsPerDollar: number): EarningTerms {
  return {
    mode: 'spend',
    pointsPerDollar,
    pointsPerVisit: 1,
    cooldownMinutes: 0,
    minSpend: 0,
    itemBonuses: [],
    bonuses: [],
    tiers: [],
  };
}

/** Whether the points depend on more than the sale itself: on the member's past, or on the clock. */
export function needsStanding({ mode, cooldownMinutes, tiers, bonuses }: EarningTerms): boolean {
  return tiers.length > 0 || bonuses.length > 0 || (mode === 'visit' && cooldownMinutes > 0);
}
