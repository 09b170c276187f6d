import { useEffect } from 'react';
import { readDeadline, type DeadlineName } from './saved-deadlines';
import { useCountdown } from './use-countdown';

export const ABANDONED_FORM_SECONDS = 180;

/** For every page on which a tap reaches someone's points. */
export const OPEN_ACCOUNT = { seconds: 60, warningSeconds: 10 };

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
  savedAs?: DeadlineName;
  onIdle: () => void;
}

// The warning must outlast a reach for its own button, or the tap would land on what lies beneath.
const isOnWarning = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-inactivity-warning]') !== null;

/** Calls `onIdle` after a time with no mouse, key, scroll or touch. */
export function useIdleTimeout({
  seconds,
  warningSeconds = 0,
  isPaused,
  savedAs,
  onIdle,
}: IdleOptions): {
  secondsLeft: number | undefined;
  reset: () => void;
} {
  const { secondsLeft, start } = useCountdown({
    seconds,
    reportsLast: warningSeconds,
    isPaused,
    savedAs,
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
    if (!savedAs || !readDeadline(savedAs)) start();
    return () => listening.abort();
  }, [start, savedAs]);

  return { secondsLeft, reset: start };
}
