import { clsx } from 'clsx';
import { createElement, type HTMLAttributes, type ReactNode, type Ref } from 'react';
import * as styles from './VisuallyHidden.css';

export interface VisuallyHiddenProps extends HTMLAttributes<HTMLElement> {
  /** The element to render. Defaults to `span`. */
  as?: 'span' | 'div' | 'p' | 'h1' | 'h2' | 'h3' | 'caption' | 'legend';
  ref?: Ref<HTMLElement>;
}

/** Content for screen readers alone. */
export function VisuallyHidden({
  as = 'span',
  className,
  ...rest
}: VisuallyHiddenProps): ReactNode {
  return createElement(as, { ...rest, className: clsx(styles.root, className) });
}
