import type { CashierLayoutProps } from '@regulars/ui/cashier';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useIsOnline } from '../../../hooks/use-is-online';
import { createOutbox, type AwardOutbox } from './outbox';

const RESEND_MS = 5000;

export interface Outbox extends Pick<AwardOutbox, 'send'> {
  unsent: CashierLayoutProps['unsent'];
  /** The checkouts that an unsent award will settle. */
  checkoutIds: string[];
}

/** The store's unsent awards, which go out as soon as the connection is back. */
export function useOutbox(storeId: string, isLive: boolean): Outbox {
  const outbox = useMemo(() => createOutbox(storeId), [storeId]);
  const awards = useSyncExternalStore(outbox.awards.subscribe, outbox.awards.get);
  const isOnline = useIsOnline();
  const hasWaiting = awards.some(({ refusal }) => !refusal);

  // The stream coming back is the first sign of a server that has returned.
  useEffect(() => {
    if (!isOnline || !hasWaiting) return;
    if (isLive) void outbox.flush();
    const timer = setInterval(() => void outbox.flush(), RESEND_MS);
    return () => clearInterval(timer);
  }, [outbox, isOnline, isLive, hasWaiting]);

  return {
    send: outbox.send,
    checkoutIds: awards.flatMap(({ body }) => body.checkoutId ?? []),
    unsent: {
      awards: awards.map(({ body, ...award }) => ({ ...award, amount: body.amount })),
      onRetry: outbox.retry,
      onDiscard: outbox.discard,
    },
  };
}
