import { createContext, use, useCallback, useRef, useState, type ReactNode } from 'react';
import type { QueuedToast, ToastMessage } from './toast-message';
import { ToastList } from './ToastList';

const MAX_VISIBLE = 3;

export type ShowToast = (message: ToastMessage) => void;

const ToastContext = createContext<ShowToast | undefined>(undefined);

/** Shows the toasts of everything inside it. Place it inside `UiProvider`. */
export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [toasts, setToasts] = useState<QueuedToast[]>([]);
  const lastId = useRef(0);
  const show = useCallback<ShowToast>((message) => {
    const toast = { ...message, id: ++lastId.current };
    setToasts((current) => [...current, toast].slice(-MAX_VISIBLE));
  }, []);

  return (
    <ToastContext value={show}>
      {children}
      {toasts.length > 0 && (
        <ToastList
          toasts={toasts}
          onDismiss={(id) => setToasts((current) => current.filter((toast) => toast.id !== id))}
        />
      )}
    </ToastContext>
  );
}

/** Returns a stable function that shows a toast. */
export function useToast(): ShowToast {
  const show = use(ToastContext);
  if (!show) throw new Error('useToast must be used within a ToastProvider');
  return show;
}
