import type { Tone } from '../../theme/tones';

export interface ToastMessage {
  /** What happened, in a few words. */
  title: string;
  /** A second, quieter line. */
  description?: string;
  /** Defaults to `positive`. */
  tone?: Tone;
  /** Milliseconds in view, paused by hover and focus. Defaults to 3,000, or 8,000 if critical. */
  duration?: number;
}

export interface QueuedToast extends ToastMessage {
  id: number;
}
