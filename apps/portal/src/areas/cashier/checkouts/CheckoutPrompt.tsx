import { checkoutToPrompt, type Checkout } from '@regulars/domain/orders';
import { CheckoutPromptDialog } from '@regulars/ui/cashier';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useCustomerLookup } from '../award/customer-lookup';
import type { Checkouts } from './use-checkouts';

interface CheckoutPromptProps {
  checkouts: Checkouts;
  /** A new checkout waits its turn rather than replace an open award form. */
  isTillBusy: boolean;
  linksSales: boolean;
  onServe: (checkout: Checkout) => void;
}

export function CheckoutPrompt({
  checkouts,
  isTillBusy,
  linksSales,
  onServe,
}: CheckoutPromptProps): ReactNode {
  const { pending, seenIds, markSeen, markProcessed } = checkouts;
  const [promptedId, setPromptedId] = useState<string>();
  // Looked up each time, so that the prompt closes by itself when another till takes the customer.
  const prompted = pending.find(({ id, processed }) => id === promptedId && !processed);
  const next = prompted || isTillBusy ? undefined : checkoutToPrompt(pending, seenIds);
  if (next && next.id !== promptedId) setPromptedId(next.id);

  // Only the latest is prompted for. Those that came with it are on the waiting list.
  const markPendingSeen = useEffectEvent(() => markSeen(pending));
  useEffect(() => {
    if (promptedId) markPendingSeen();
  }, [promptedId]);

  const customer = useCustomerLookup(prompted?.customerPhone);
  if (!prompted) return null;

  return (
    <CheckoutPromptDialog
      checkout={prompted}
      points={customer?.pointsBalance}
      linksSales={linksSales}
      onEnterAmount={() => {
        setPromptedId(undefined);
        onServe(prompted);
      }}
      onNotNow={() => {
        setPromptedId(undefined);
        markProcessed(prompted);
      }}
    />
  );
}
