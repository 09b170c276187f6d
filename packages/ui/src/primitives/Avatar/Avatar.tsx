import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import type { Size, Tone } from '../../theme/tones';
import * as styles from './Avatar.css';
import { initials } from './initials';

export interface AvatarProps extends RootProps {
  /** The full name. Show it beside the avatar too: screen readers skip the initials. */
  name: string;
  /** Defaults to `md`. */
  size?: Size;
  /** Defaults to `accent`. */
  tone?: Tone;
  /** Circles are people; squares are places. */
  shape?: 'circle' | 'square';
  ref?: Ref<HTMLSpanElement>;
}

/** Initials that help the eye find a person or a store in a list. */
export function Avatar({
  name,
  size = 'md',
  tone = 'accent',
  shape = 'circle',
  className,
  ref,
  ...root
}: AvatarProps): ReactNode {
  return (
    <span
      {...root}
      ref={ref}
      aria-hidden
      className={clsx(
        styles.root,
        styles.size[size],
        styles.tone[tone],
        styles.shape[shape],
        className,
      )}
    >
      {initials(name)}
    </span>
  );
}
