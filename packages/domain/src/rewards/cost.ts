import type { RewardType } from './reward';

interface Priced {
  pointsRequired: number;
  cost?: number | null;
  rewardType?: RewardType | null;
  rewardValue?: number | string | null;
}

/** What giving it costs the owner, in dollars. Money off costs its face value unless they say otherwise. */
export function costOf({
  cost,
  rewardType,
  rewardValue,
}: Omit<Priced, 'pointsRequired'>): number | null {
  return cost ?? (rewardType === 'FIXED_DISCOUNT' ? Number(rewardValue) : null);
}

/** What these points would cost if they were spent evenly on those rewards that have a cost. */
export function costOfPoints(points: number, rewards: readonly Priced[]): number | null {
  const costed = rewards.filter((reward) => costOf(reward) !== null);
  if (costed.length === 0) return null;
  const perPoint =
    costed.reduce((sum, reward) => sum + (costOf(reward) ?? 0) / reward.pointsRequired, 0) /
    costed.length;
  return Math.round(points * perPoint * 100) / 100;
}
