import { clsx } from 'clsx';
import { createElement, type HTMLAttributes, type ReactNode, type Ref } from 'react';
import type { Size } from '../../theme/tones';
import * as styles from './Card.css';

export interface CardProps extends HTMLAttributes<HTMLElement> {
  /** The element to render. Defaults to `div`. */
  as?: 'div' | 'section' | 'article' | 'aside' | 'li';
  /** `sunken` is a well inside another card or a dialog. */
  variant?: 'outline' | 'sunken';
  /** `none` lets a table or list run to the edges. Defaults to `md`. */
  padding?: Size | 'none';
  /** Rings the card, as the match of a search. */
  isHighlighted?: boolean;
  ref?: Ref<HTMLElement>;
}

/** A surface that groups related content. */
export function Card({
  as = 'div',
  variant = 'outline',
  padding = 'md',
  isHighlighted,
  className,
  ...rest
}: CardProps): ReactNode {
  return createElement(as, {
    ...rest,
    className: clsx(
      styles.root,
      styles.variant[variant],
      styles.padding[padding],
      isHighlighted && styles.highlighted,
      className,
    ),
  });
}
