import { clsx } from 'clsx';
import { createElement, type HTMLAttributes, type ReactNode, type Ref } from 'react';
import type { Tone } from '../../theme/tones';
import * as styles from './Text.css';

export type TextSize = 'xs' | 'sm' | 'md' | 'lg' | 'xl' | '2xl' | '3xl' | '4xl' | 'display';

export interface TextProps extends HTMLAttributes<HTMLElement> {
  /** The element to render. Defaults to `span`. */
  as?: 'span' | 'p' | 'div' | 'strong' | 'em' | 'small' | 'code' | 'dt' | 'dd' | 'li';
  /** A step of the type scale. Inherited when left out, as are the tone and weight. */
  size?: TextSize;
  /** A meaning, or a level of emphasis. */
  tone?: Tone | 'primary' | 'secondary' | 'muted';
  /** How bold it is. */
  weight?: 'regular' | 'medium' | 'semibold' | 'bold';
  /** How lines of text are aligned. */
  align?: 'start' | 'center' | 'end';
  /** Gives all digits one width, for points, money and anything that counts. */
  isTabular?: boolean;
  /** Uses the monospaced face, for ids and keys. */
  isMono?: boolean;
  /** Keeps to one line and ends in an ellipsis. */
  isTruncated?: boolean;
  ref?: Ref<HTMLElement>;
}

/** Running text. */
export function Text({
  as = 'span',
  size,
  tone,
  weight,
  align,
  isTabular,
  isMono,
  isTruncated,
  className,
  ...rest
}: TextProps): ReactNode {
  return createElement(as, {
    ...rest,
    className: clsx(
      styles.root,
      size && styles.size[size],
      tone && styles.tone[tone],
      weight && styles.weight[weight],
      align && styles.align[align],
      isTabular && styles.tabular,
      isMono && styles.mono,
      isTruncated && styles.truncated,
      className,
    ),
  });
}
