import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Size, Tone } from '../../theme/tones';
import type { IconSource } from '../Icon/Glyph';
import { Icon } from '../Icon/Icon';
import { Spinner } from '../Spinner/Spinner';
import * as styles from './Button.css';
import { Pressable, type PressableProps } from './Pressable';

export interface ButtonProps extends PressableProps {
  /** Visual weight. Keep `solid`, the default, for the main action of a view. */
  variant?: 'solid' | 'soft' | 'outline' | 'ghost';
  /** Meaning. Defaults to `accent` for a solid button and `neutral` for the others. */
  tone?: Tone;
  /** Defaults to `md`. */
  size?: Size;
  /** Shown before the label. A spinner takes its place while pending. */
  icon?: IconSource;
  /** Shown after the label. */
  endIcon?: IconSource;
  /** Fills the width of its parent. */
  isFullWidth?: boolean;
}

/** Does something, or with `href` goes somewhere. */
export function Button({
  variant = 'solid',
  tone = variant === 'solid' ? 'accent' : 'neutral',
  size = 'md',
  icon,
  endIcon,
  isFullWidth,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const iconSize = size === 'sm' ? 'sm' : 'md';
  return (
    <Pressable
      {...rest}
      className={clsx(
        styles.root,
        styles.tone[tone],
        styles.variant[variant],
        styles.size[size],
        isFullWidth && styles.fullWidth,
        className,
      )}
    >
      {rest.isPending ? <Spinner size={iconSize} /> : icon && <Icon icon={icon} size={iconSize} />}
      {children}
      {endIcon && !rest.isPending && <Icon icon={endIcon} size={iconSize} />}
    </Pressable>
  );
}
