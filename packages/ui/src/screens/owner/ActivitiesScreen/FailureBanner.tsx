import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Banner } from '../../../primitives/Banner/Banner';

export interface Failure {
  title: string;
  reason?: string;
}

/** An action's failure. It scrolls into view, since the action may be far down the list. */
export function FailureBanner({
  title,
  reason,
  onDismiss,
}: Failure & { onDismiss: () => void }): ReactNode {
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => {
    banner.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <Banner ref={banner} tone="critical" title={title} onDismiss={onDismiss}>
      {reason === title ? undefined : reason}
    </Banner>
  );
}

export function LoadFailureBanner({ value }: { value: Loadable<unknown> }): ReactNode {
  if (value.status === 'loading') return null;
  const message = value.status === 'failed' ? value.message : value.refreshError;
  return message && <Dismissible key={message} message={message} />;
}

/** Stays dismissed while polls keep failing, and returns if they fail again after recovering. */
function Dismissible({ message }: { message: string }): ReactNode {
  const [isDismissed, setIsDismissed] = useState(false);
  return (
    !isDismissed && (
      <Banner tone="critical" title={message} onDismiss={() => setIsDismissed(true)} />
    )
  );
}
