import { discountOf } from '@regulars/domain/internal';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { formatRelativeTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PendingRedemptions.css';

export type Decision = 'completed' | 'cancelled';
export type Decide = (redemption: Redemption, status: Decision) => Promise<SubmitResult>;

export const OUTCOMES = {
  completed: { label: 'Handed over', tone: 'positive' },
  cancelled: { label: 'Declined', tone: 'critical' },
  elsewhere: { label: 'Done elsewhere', tone: 'neutral' },
} as const;

interface PendingRedemptionProps {
  redemption: Redemption;
  now: Date;
  /** Shown in place of the buttons, while the row keeps its place. */
  outcome: keyof typeof OUTCOMES | undefined;
  /** Goes under the name, away from the buttons. */
  undo: ReactNode;
  onConfirm: () => Promise<SubmitResult>;
  onDecline: () => void;
}

export function PendingRedemption({
  redemption,
  now,
  outcome,
  undo,
  onConfirm,
  onDecline,
}: PendingRedemptionProps): ReactNode {
  const confirmation = useForm({ initialValues: {}, onSubmit: onConfirm });
  const { title } = redeemedOffer(redemption);
  const name = customerNameOf(redemption);
  const discount = discountOf(redemption);

  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <Text size="lg" weight="bold">
          {title}
        </Text>
        <Text tone="secondary">
          {name} · {undo || formatRelativeTime(redemption.createdAt, now)}
        </Text>
        {discount && (
          <Text size="sm" tone="accent" weight="semibold">
            Ring up: {discount}
          </Text>
        )}
        {confirmation.errors.general && !outcome && (
          <Text size="sm" tone="critical" role="alert">
            {confirmation.errors.general}
          </Text>
        )}
      </div>
      <div className={styles.controls}>
        {/* Hidden, not removed, so that the row keeps its size. */}
        <Inline gap={2} isNoWrap className={outcome && styles.hidden}>
          <Button
            variant="outline"
            size="lg"
            aria-label={`Decline ${title} for ${name}`}
            onPress={onDecline}
          >
            Decline
          </Button>
          <Button
            size="lg"
            aria-label={`Confirm ${title} for ${name}`}
            isPending={confirmation.isPending}
            onPress={() => void confirmation.submit()}
          >
            Confirm
          </Button>
        </Inline>
        <div role="status" className={styles.outcome}>
          {outcome && (
            <Badge tone={OUTCOMES[outcome].tone} hasDot>
              {OUTCOMES[outcome].label}
            </Badge>
          )}
        </div>
      </div>
    </li>
  );
}
