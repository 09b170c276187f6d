import { clsx } from 'clsx';
import { useEffect, useState, type ComponentType, type ReactNode, type Ref } from 'react';
import { media } from '../../theme/media';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Celebration.css';

export interface CelebrationProps extends RootProps {
  ref?: Ref<HTMLDivElement>;
}

/**
 * Three seconds of confetti over the nearest positioned ancestor, from the moment it mounts; give
 * it a new `key` to play again. Under reduced motion it shows nothing and downloads nothing.
 */
export function Celebration({ className, ref, ...root }: CelebrationProps): ReactNode {
  const [Player, setPlayer] = useState<ComponentType>();

  // Not `lazy`: a failed download would take down the page that the confetti only decorates.
  useEffect(() => {
    if (matchMedia(media.reducedMotion).matches) return;
    import('./ConfettiPlayer').then(
      ({ ConfettiPlayer }) => setPlayer(() => ConfettiPlayer),
      console.warn,
    );
  }, []);

  return (
    <div {...root} ref={ref} aria-hidden data-celebration className={clsx(styles.root, className)}>
      {Player && <Player />}
    </div>
  );
}
