import { useEffect, useRef, useState } from 'react';
import { media } from '../../theme/media';

const DURATION_MS = 700;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** A number that runs from what it last showed, at first 0, to `target`. */
export function useCountUp(target: number): number {
  const [shown, setShown] = useState(0);
  const lastShown = useRef(0);

  useEffect(() => {
    const from = lastShown.current;
    const isInstant = matchMedia(media.reducedMotion).matches;
    let startedAt: number | undefined;
    let frame = requestAnimationFrame(function advance(time) {
      startedAt ??= time;
      const progress = isInstant ? 1 : Math.min(1, (time - startedAt) / DURATION_MS);
      lastShown.current = Math.round(from + (target - from) * easeOut(progress)) || 0;
      setShown(lastShown.current);
      if (progress < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);

  return shown;
}
