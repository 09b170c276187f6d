import { useEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import * as styles from './DoubleTapGuard.css';
import { watchTaps, type TapSpot } from './watch-taps';

/** Keeps the focus where it is, and keeps a dialog from taking this for a press outside. */
function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Mount one anywhere in an app. When a tapped control is removed, or covered by a dialog, the spot
 * ignores the second half of a double tap. Other spots and the keyboard work as usual.
 */
export function DoubleTapGuard(): ReactNode {
  const [spot, setSpot] = useState<TapSpot>();
  useEffect(() => watchTaps(setSpot), []);
  if (!spot) return null;

  return (
    <div
      key={spot.tappedAt}
      aria-hidden
      className={styles.shield}
      style={{ left: spot.x, top: spot.y, animationDuration: `${spot.remainingMs}ms` }}
      onPointerDown={swallow}
      onMouseDown={swallow}
      onClick={swallow}
      onAnimationEnd={() => setSpot(undefined)}
    />
  );
}
