import type { EarningTerms } from '@regulars/domain/points';
import type { NewReward } from '@regulars/domain/rewards';

export interface Recipe {
  label: string;
  description: string;
  /** Laid over the draft. */
  terms: Partial<EarningTerms>;
  /** The reward that it needs to mean what it says. */
  reward?: NewReward;
}

export const RECIPES = {
  card: {
    label: 'Coffee card',
    description: 'Buy nine, and the tenth is free.',
    terms: { mode: 'visit', pointsPerVisit: 1, minSpend: 3, cooldownMinutes: 120 },
    reward: { name: 'Free coffee', pointsRequired: 9 },
  },
  cashBack: {
    label: '5% back',
    description: '$5 off for every $100 spent.',
    terms: { mode: 'spend', pointsPerDollar: 1, minSpend: 0 },
    reward: { name: '$5 off', pointsRequired: 100, rewardType: 'FIXED_DISCOUNT', rewardValue: 5 },
  },
  slowDay: {
    label: 'Slow-day boost',
    description: 'Double points on Tuesdays.',
    terms: { bonuses: [{ name: 'Double Tuesday', multiplier: 2, days: [2] }] },
  },
  tiers: {
    label: 'Silver and Gold',
    description: 'Your best members earn faster.',
    terms: {
      tiers: [
        { name: 'Silver', minSpend: 250, multiplier: 1.5 },
        { name: 'Gold', minSpend: 500, multiplier: 2 },
      ],
    },
  },
} satisfies Record<string, Recipe>;
