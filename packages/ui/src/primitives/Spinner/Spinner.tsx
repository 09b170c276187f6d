import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import type { Size, Tone } from '../../theme/tones';
import * as iconStyles from '../Icon/Icon.css';
import * as styles from './Spinner.css';

export interface SpinnerProps extends RootProps {
  /** What is being waited for. Leave it out when text beside the spinner says so. */
  label?: string;
  /** Defaults to `md`. */
  size?: Size;
  /** Takes the color of the surrounding text when left out. */
  tone?: Tone | 'secondary' | 'muted';
  ref?: Ref<SVGSVGElement>;
}

/** A wait of unknown length. */
export function Spinner({
  label,
  size = 'md',
  tone,
  className,
  ref,
  ...root
}: SpinnerProps): ReactNode {
  return (
    <svg
      {...root}
      ref={ref}
      viewBox="0 0 24 24"
      className={clsx(styles.root, iconStyles.size[size], tone && iconStyles.tone[tone], className)}
      {...(label ? { role: 'progressbar', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <circle cx="12" cy="12" r="9.5" opacity="0.25" />
      <path d="M12 2.5a9.5 9.5 0 0 1 9.5 9.5" />
    </svg>
  );
}
