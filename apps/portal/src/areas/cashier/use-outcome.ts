import type { CashierLayoutProps } from '@regulars/ui/cashier';
import { useEffect, useState } from 'react';

export type Outcome = NonNullable<CashierLayoutProps['outcome']>;

const SHOWN_MS = { positive: 5000, caution: 10_000 };

/** The till's one banner, which takes itself away. */
export function useOutcome(): [Outcome | undefined, (outcome: Outcome) => void] {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS[outcome.tone]);
    return () => clearTimeout(timer);
  }, [outcome]);
  return [outcome, setOutcome];
}
