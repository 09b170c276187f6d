import type { RedemptionStatus } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import { redemptionStatusBadgeMessages } from '../../messages/en/redemption-status-badge';
import { useMessages } from '../../messages/use-messages';
import { Badge } from '../../primitives/Badge/Badge';
import type { RootProps } from '../../theme/root-props';
import type { Size, Tone } from '../../theme/tones';

const LOOKS: Record<RedemptionStatus, { tone: Tone; emoji: string }> = {
  pending: { tone: 'caution', emoji: '⏳' },
  completed: { tone: 'positive', emoji: '✅' },
  redeemed: { tone: 'positive', emoji: '✅' },
  cancelled: { tone: 'critical', emoji: '❌' },
};

export interface RedemptionStatusBadgeProps extends RootProps {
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
  ...badge
}: RedemptionStatusBadgeProps): ReactNode {
  const texts = useMessages(redemptionStatusBadgeMessages);
  const { tone, emoji } = LOOKS[status];
  return variant === 'plain' ? (
    <Badge {...badge} tone={status === 'redeemed' ? 'neutral' : tone} hasDot>
      {texts[status]}
    </Badge>
  ) : (
    <Badge {...badge} tone={tone}>
      <span aria-hidden>{emoji}</span>{' '}
      <span>{texts[status === 'completed' ? 'redeemed' : status].toUpperCase()}</span>
    </Badge>
  );
}
