import { clsx } from 'clsx';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import type { Size, Tone } from '../../theme/tones';
import { Pressable } from '../Button/Pressable';
import { Glyph, type IconSource } from '../Icon/Glyph';
import * as styles from './Badge.css';

export interface BadgeProps extends HTMLAttributes<HTMLElement> {
  /** Defaults to `neutral`. */
  tone?: Tone;
  /** Defaults to `soft`. */
  variant?: 'soft' | 'solid' | 'outline';
  /** Defaults to `sm`. */
  size?: Size;
  /** Shown before the text. */
  icon?: IconSource;
  /** Shows a dot before the text, for a state that can change. */
  hasDot?: boolean;
  /** Makes the badge a button, for a status that a press switches. */
  onPress?: () => void;
  /** With `onPress`, ignores presses while the change is saved. */
  isPending?: boolean;
  ref?: Ref<HTMLElement>;
}

/** A short status or category. */
export function Badge({
  tone = 'neutral',
  variant = 'soft',
  size = 'sm',
  icon,
  hasDot,
  onPress,
  isPending,
  className,
  children,
  ref,
  ...rest
}: BadgeProps): ReactNode {
  const shared = {
    ...rest,
    ref: ref as Ref<never>,
    className: clsx(
      styles.root,
      styles.tone[tone],
      styles.variant[variant],
      styles.size[size],
      onPress && styles.pressable,
      className,
    ),
    children: (
      <>
        {hasDot && <span className={styles.dot} />}
        {icon && <Glyph icon={icon} aria-hidden className={styles.icon} />}
        <span className={styles.label}>{children}</span>
      </>
    ),
  };
  return onPress ? (
    <Pressable {...shared} onPress={onPress} isPending={isPending} />
  ) : (
    <span {...shared} />
  );
}
