import type { Checkout } from '@regulars/domain/orders';
import { formatRelativeTime } from '@regulars/domain/time';
import { Plus, UserMinus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Pressable } from '../../../primitives/Button/Pressable';
import { IconButton } from '../../../primitives/IconButton/IconButton';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { useAltShortcut } from './use-alt-shortcut';
import * as styles from './WaitingList.css';

export interface WaitingListProps {
  /** Oldest first, so that a newcomer moves nobody. */
  checkouts: Loadable<Checkout[]>;
  now: Date;
  onServe: (checkout: Checkout) => void;
  onDismiss: (checkout: Checkout) => Promise<SubmitResult>;
  onNewAward: () => void;
}

const WHEN_EMPTY: Record<Loadable<unknown>['status'], string> = {
  loading: 'Loading...',
  failed: 'The waiting list could not be loaded.',
  ready: 'Nobody is waiting for points.',
};

export function WaitingList({
  checkouts,
  now,
  onServe,
  onDismiss,
  onNewAward,
}: WaitingListProps): ReactNode {
  const [dismissing, setDismissing] = useState<Checkout>();
  const queue = checkouts.status === 'ready' ? checkouts.data : [];
  useAltShortcut('KeyA', onNewAward);
  useAltShortcut('KeyN', () => queue[0] && onServe(queue[0]));

  return (
    <section aria-label="Waiting list" className={styles.root}>
      <div className={styles.heading}>
        <Inline gap={2} align="center" isNoWrap>
          <Text weight="bold">Waiting</Text>
          {queue.length > 0 && (
            <Badge tone="accent" variant="solid">
              {queue.length}
            </Badge>
          )}
        </Inline>
        <Text size="xs" tone="muted" className={styles.shortcuts}>
          Alt+N next · Alt+A new
        </Text>
      </div>
      {queue.length === 0 ? (
        <Text as="p" tone="secondary" className={styles.queue}>
          {WHEN_EMPTY[checkouts.status]}
        </Text>
      ) : (
        <ul className={styles.queue}>
          {queue.map((checkout) => (
            <li key={checkout.id} className={styles.customer}>
              <Pressable className={styles.serve} onPress={() => onServe(checkout)}>
                <Text weight="semibold" isTruncated>
                  {checkout.customerName}
                </Text>
                <Text size="xs" isTabular isTruncated>
                  …{checkout.customerPhone.slice(-4)} ·{' '}
                  {formatRelativeTime(checkout.timestamp, now)}
                </Text>
              </Pressable>
              <IconButton
                icon={X}
                tone="accent"
                label={`Dismiss ${checkout.customerName}`}
                onPress={() => setDismissing(checkout)}
              />
            </li>
          ))}
        </ul>
      )}
      <Button
        variant="outline"
        size="lg"
        icon={Plus}
        aria-keyshortcuts="Alt+A"
        className={styles.newAward}
        onPress={onNewAward}
      >
        New award
      </Button>
      {dismissing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setDismissing(undefined)}
          icon={UserMinus}
          tone="caution"
          title={`Dismiss ${dismissing.customerName}?`}
          description="They leave the waiting list without points. You can still award them by phone."
          confirmLabel="Dismiss"
          onConfirm={() => onDismiss(dismissing)}
        />
      )}
    </section>
  );
}
