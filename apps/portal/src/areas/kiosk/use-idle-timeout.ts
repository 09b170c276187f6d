import { useEffect } from 'react';
import { useCountdown } from './use-countdown';

export const ABANDONED_FORM_SECONDS = 180;

const ACTIVITY = [
  'pointerdown',
  'pointermove',
  'touchstart',
  'keydown',
  'input',
  'wheel',
  'scroll',
];

interface IdleOptions {
  seconds: number;
  /** How many of the last seconds are reported. */
  warningSeconds?: number;
  isPaused?: boolean;
  onIdle: () => void;
}

// The warning must outlast a reach for its own button, or the tap would land on what lies beneath.
const isOnWarning = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-inactivity-warning]') !== null;

/** Calls `onIdle` after a time with no mouse, key, scroll or touch. */
export function useIdleTimeout({ seconds, warningSeconds = 0, isPaused, onIdle }: IdleOptions): {
  secondsLeft: number | undefined;
  reset: () => void;
} {
  const { secondsLeft, start } = useCountdown({
    seconds,
    reportsLast: warningSeconds,
    isPaused,
    onEnd: onIdle,
  });

  useEffect(() => {
    const listening = new AbortController();
    const onActivity = (event: Event): void => {
      if (event instanceof KeyboardEvent || !isOnWarning(event)) start();
    };
    for (const type of ACTIVITY) {
      window.addEventListener(type, onActivity, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    }
    start();
    return () => listening.abort();
  }, [start]);

  return { secondsLeft, reset: start };
}
