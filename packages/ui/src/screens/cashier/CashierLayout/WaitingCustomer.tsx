import type { Checkout } from '@regulars/domain/orders';
import { formatRelativeTime } from '@regulars/domain/time';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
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
  const { customerName, customerPhone, timestamp, servedBy } = checkout;
  const waiting = servedBy
    ? `With ${servedBy}`
    : `…${customerPhone.slice(-4)} · ${formatRelativeTime(timestamp, now)}`;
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
          {isGone ? 'No longer waiting' : waiting}
        </Text>
      </Pressable>
      <IconButton
        icon={X}
        tone={isGone || servedBy ? 'neutral' : 'accent'}
        isDisabled={isGone}
        label={`Dismiss ${customerName}`}
        onPress={onDismiss}
      />
    </li>
  );
}
