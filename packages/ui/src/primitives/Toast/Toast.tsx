import type { ReactNode } from 'react';
import type { ToastMessage } from './toast-message';
import { ToastList } from './ToastList';

export interface ToastProps extends ToastMessage {
  /** Whether it is shown; the caller holds this state. */
  isOpen: boolean;
  /** Called with `false` when its time is up or it is dismissed. */
  onOpenChange: (isOpen: boolean) => void;
}

/** A toast that belongs to one screen and leaves with it. For any other, see `useToast`. */
export function Toast({ isOpen, onOpenChange, ...message }: ToastProps): ReactNode {
  return (
    isOpen && <ToastList toasts={[{ ...message, id: 0 }]} onDismiss={() => onOpenChange(false)} />
  );
}
