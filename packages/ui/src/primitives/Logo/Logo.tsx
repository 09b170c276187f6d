import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import type { Size } from '../../theme/tones';
import * as styles from './Logo.css';

export interface LogoProps extends RootProps {
  /** The mark alone, or with the name beside it. Defaults to `mark`. */
  variant?: 'mark' | 'wordmark';
  /** Defaults to `md`. */
  size?: Size;
  ref?: Ref<HTMLSpanElement>;
}

/** The Regulars mark: a shop's awning over a smile, in the theme's accent. */
export function Logo({
  variant = 'mark',
  size = 'md',
  className,
  ref,
  ...root
}: LogoProps): ReactNode {
  return (
    <span
      {...root}
      ref={ref}
      role="img"
      aria-label="Regulars"
      className={clsx(styles.root, styles.size[size], className)}
    >
      <svg viewBox="0 0 32 32" className={styles.mark}>
        <rect width="32" height="32" rx="9" className={styles.tile} />
        <path d="M9.4 7h13.2a1.6 1.6 0 0 1 1.5 1l1.8 4.7a3.3 3.3 0 0 1-6.6 0 3.3 3.3 0 0 1-6.6 0 3.3 3.3 0 0 1-6.6 0L7.9 8a1.6 1.6 0 0 1 1.5-1Z" />
        <path d="M9.5 19.5c1.2 3.2 3.6 4.8 6.5 4.8s5.3-1.6 6.5-4.8" className={styles.smile} />
      </svg>
      {variant === 'wordmark' && 'Regulars'}
    </span>
  );
}
