import { formatPoints } from '@regulars/domain/points';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { formatRelativeTime } from '@regulars/domain/time';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PendingRedemptions.css';

export type Decide = (
  redemption: Redemption,
  status: 'completed' | 'cancelled',
) => Promise<SubmitResult>;

interface PendingRedemptionProps {
  redemption: Redemption;
  now: Date;
  onDecide: Decide;
}

export function PendingRedemption({
  redemption,
  now,
  onDecide,
}: PendingRedemptionProps): ReactNode {
  const [isDeclining, setIsDeclining] = useState(false);
  const confirmation = useForm({
    initialValues: {},
    onSubmit: () => onDecide(redemption, 'completed'),
  });
  const { title } = redeemedOffer(redemption);
  const name = customerNameOf(redemption);

  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <Text size="lg" weight="bold">
          {title}
        </Text>
        <Text tone="secondary">
          {name} · {formatRelativeTime(redemption.createdAt, now)}
        </Text>
        {confirmation.errors.general && (
          <Text size="sm" tone="critical" role="alert">
            {confirmation.errors.general}
          </Text>
        )}
      </div>
      <Inline gap={2} isNoWrap>
        <Button
          variant="outline"
          size="lg"
          aria-label={`Decline ${title} for ${name}`}
          onPress={() => setIsDeclining(true)}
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
      <ConfirmDialog
        isOpen={isDeclining}
        onOpenChange={setIsDeclining}
        icon={Undo2}
        tone="critical"
        title={`Decline ${title}?`}
        description={`${name} gets ${formatPoints(redemption.pointsUsed)} back.`}
        confirmLabel="Decline"
        onConfirm={() => onDecide(redemption, 'cancelled')}
      />
    </li>
  );
}
