import type { EarningTerms } from '@regulars/domain/points';
import type { NewReward } from '@regulars/domain/rewards';
import type { OwnerEarningTexts } from '../../../messages/en/staff/owner-earning';

export interface Recipe {
  label: string;
  description: string;
  /** Laid over the draft. */
  terms: Partial<EarningTerms>;
  /** The reward that it needs to mean what it says. */
  reward?: NewReward;
}

export const recipesIn = (texts: OwnerEarningTexts): Record<string, Recipe> => ({
  card: {
    label: texts.coffeeCard,
    description: texts.coffeeCardDescription,
    terms: { mode: 'visit', pointsPerVisit: 1, minSpend: 3, cooldownMinutes: 120 },
    reward: { name: texts.freeCoffee, pointsRequired: 9 },
  },
  cashBack: {
    label: texts.cashBack,
    description: texts.cashBackDescription,
    terms: { mode: 'spend', pointsPerDollar: 1, minSpend: 0 },
    reward: {
      name: texts.fiveDollarsOff,
      pointsRequired: 100,
      rewardType: 'FIXED_DISCOUNT',
      rewardValue: 5,
    },
  },
  slowDay: {
    label: texts.slowDayBoost,
    description: texts.doublePointsOnTuesdays,
    terms: { bonuses: [{ name: texts.doubleTuesday, multiplier: 2, days: [2] }] },
  },
  tiers: {
    label: texts.silverAndGold,
    description: texts.silverAndGoldDescription,
    terms: {
      tiers: [
        { name: texts.silver, minSpend: 250, multiplier: 1.5 },
        { name: texts.gold, minSpend: 500, multiplier: 2 },
      ],
    },
  },
});
