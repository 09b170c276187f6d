import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { readDeadline, saveDeadline, type DeadlineName } from './saved-deadlines';

const TICK_MS = 250;

interface CountdownOptions {
  seconds: number;
  /** `secondsLeft` is undefined until this few remain, which spares the page a render a second. */
  reportsLast?: number;
  /** Holds the count where it is. */
  isPaused?: boolean;
  /** Keeps the count through a reload, until the visit ends. */
  savedAs?: DeadlineName;
  onEnd: () => void;
}

interface Countdown {
  secondsLeft: number | undefined;
  /** Counts from the top, whether or not it was running. */
  start: () => void;
  stop: () => void;
}

/** Counts by the wall clock, so that time spent asleep or in the background counts too. */
export function useCountdown({
  seconds,
  reportsLast = seconds,
  isPaused = false,
  savedAs,
  onEnd,
}: CountdownOptions): Countdown {
  const deadline = useRef(savedAs && readDeadline(savedAs));
  const [secondsLeft, setSecondsLeft] = useState<number>();

  const start = useCallback(() => {
    deadline.current = Date.now() + seconds * 1000;
    setSecondsLeft(seconds <= reportsLast ? seconds : undefined);
  }, [seconds, reportsLast]);

  const stop = useCallback(() => {
    deadline.current = undefined;
    setSecondsLeft(undefined);
  }, []);

  const tick = useEffectEvent((elapsedMs: number) => {
    if (deadline.current === undefined) return;
    if (isPaused) deadline.current += elapsedMs;
    const left = Math.ceil((deadline.current - Date.now()) / 1000);
    if (left > 0) {
      setSecondsLeft(left <= reportsLast ? left : undefined);
    } else {
      // The last second stays on screen until whatever follows has replaced it.
      deadline.current = undefined;
      onEnd();
    }
  });

  useEffect(() => {
    if (!savedAs) return;
    const save = (): void => saveDeadline(savedAs, deadline.current);
    window.addEventListener('pagehide', save);
    return () => window.removeEventListener('pagehide', save);
  }, [savedAs]);

  useEffect(() => {
    let lastTick = Date.now();
    const timer = setInterval(() => {
      tick(Date.now() - lastTick);
      lastTick = Date.now();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return { secondsLeft, start, stop };
}
