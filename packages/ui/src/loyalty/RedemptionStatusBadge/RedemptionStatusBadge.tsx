import { COUNTER_STATUS_LABELS, type RedemptionStatus } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import { Badge } from '../../primitives/Badge/Badge';
import type { Size, Tone } from '../../theme/tones';

const LOOKS: Record<RedemptionStatus, { label: string; tone: Tone; emoji: string }> = {
  pending: { label: 'Pending', tone: 'caution', emoji: '⏳' },
  completed: { label: 'Completed', tone: 'positive', emoji: '✅' },
  redeemed: { label: 'Redeemed', tone: 'positive', emoji: '✅' },
  cancelled: { label: 'Cancelled', tone: 'critical', emoji: '❌' },
};

export interface RedemptionStatusBadgeProps {
  /** Where the redemption stands. */
  status: RedemptionStatus;
  /** `counter` reads from an arm's length: an emoji, capitals, and one word for handed over. */
  variant?: 'plain' | 'counter';
  /** As for `Badge`. */
  size?: Size;
}

export function RedemptionStatusBadge({
  status,
  variant = 'plain',
  size,
}: RedemptionStatusBadgeProps): ReactNode {
  const { label, tone, emoji } = LOOKS[status];
  return variant === 'plain' ? (
    <Badge tone={tone} size={size} hasDot>
      {label}
    </Badge>
  ) : (
    <Badge tone={tone} size={size}>
      <span aria-hidden>{emoji}</span> <span>{COUNTER_STATUS_LABELS[status]}</span>
    </Badge>
  );
}
