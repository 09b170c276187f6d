import type { Checkout } from '@regulars/domain/orders';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { cashierLayoutMessages } from '../../../messages/en/staff/cashier-layout';
import { useMessages } from '../../../messages/use-messages';
import { Pressable } from '../../../primitives/Button/Pressable';
import { IconButton } from '../../../primitives/IconButton/IconButton';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './WaitingList.css';

interface WaitingCustomerProps {
  checkout: Checkout;
  now: Date;
  /** They have left the list, and only keep their place for a moment. */
  isGone: boolean;
  isSettling: boolean;
  onServe: () => void;
  onDismiss: () => void;
}

export function WaitingCustomer({
  checkout,
  now,
  isGone,
  isSettling,
  onServe,
  onDismiss,
}: WaitingCustomerProps): ReactNode {
  const texts = useMessages(cashierLayoutMessages);
  const format = useStaffFormat();
  const { customerName, customerPhone, timestamp, servedBy } = checkout;
  const waiting = servedBy
    ? texts.servedBy({ servedBy })
    : `…${customerPhone.slice(-4)} · ${format.timeAgo(timestamp, now)}`;
  return (
    <li
      className={styles.customer}
      data-taken={isGone || Boolean(servedBy) || undefined}
      inert={isGone || isSettling}
      aria-hidden={isGone || undefined}
    >
      <Pressable className={styles.serve} onPress={onServe}>
        <Text weight="semibold" isTruncated>
          {customerName}
        </Text>
        <Text size="xs" isTabular isTruncated>
          {isGone ? texts.noLongerWaiting : waiting}
        </Text>
      </Pressable>
      <IconButton
        icon={X}
        tone={isGone || servedBy ? 'neutral' : 'accent'}
        isDisabled={isGone}
        label={texts.dismiss({ customerName })}
        onPress={onDismiss}
      />
    </li>
  );
}
