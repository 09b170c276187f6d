import { formatSigned } from '@regulars/domain/points';
import type { Redemption } from '@regulars/domain/redemptions';

export const KIND_LABELS = { reward: 'Reward', promotion: 'Promotion' } as const;

export function pointsSpent({ pointsUsed }: Redemption): string {
  return `${formatSigned(-pointsUsed)} pts`;
}
