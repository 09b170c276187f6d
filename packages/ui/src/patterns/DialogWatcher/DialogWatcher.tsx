import { createContext, use, useEffect, useEffectEvent, type ReactNode } from 'react';

export interface DialogWatcherProps {
  /** Called whenever a `FormDialog` or a `ConfirmDialog` inside closes, accepted or not. */
  onClose: () => void;
  children?: ReactNode;
}

const WatcherContext = createContext<(() => void) | undefined>(undefined);

/**
 * Tells the host where one intent ends. Submissions from one open dialog are retries of each other
 * and should share an idempotency key; whatever follows `onClose` is new.
 */
export function DialogWatcher({ onClose, children }: DialogWatcherProps): ReactNode {
  return <WatcherContext value={onClose}>{children}</WatcherContext>;
}

export function useReportClose(isOpen: boolean): void {
  const onClose = use(WatcherContext);
  const report = useEffectEvent(() => onClose?.());
  useEffect(() => (isOpen ? () => report() : undefined), [isOpen]);
}
