import type { RootProps } from '../../theme/root-props';
import type { Tone } from '../../theme/tones';

export interface ToastMessage extends RootProps {
  /** What happened, in a few words. */
  title: string;
  /** A second, quieter line. */
  description?: string;
  /** Defaults to `positive`. */
  tone?: Tone;
  /** One follow-up, such as Undo. Pressing it dismisses the toast. */
  action?: { label: string; onPress: () => void };
  /** Milliseconds in view. Defaults to 3,000, or 8,000 if it is critical or has an action. */
  duration?: number;
}

export interface QueuedToast extends ToastMessage {
  id: number;
}

export interface ToastListProps {
  toasts: readonly QueuedToast[];
  onDismiss: (id: number) => void;
}
