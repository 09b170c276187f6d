import { clsx } from 'clsx';
import { createElement, type ReactNode } from 'react';
import type { Justify, LayoutProps } from './layout-props';
import * as styles from './layout.css';

export interface StackProps extends LayoutProps {
  /** Where children sit from top to bottom when there is room to spare. */
  justify?: Justify;
}

/** Children in a column, evenly spaced. */
export function Stack({
  as = 'div',
  gap = 4,
  align,
  justify,
  className,
  ...rest
}: StackProps): ReactNode {
  return createElement(as, {
    ...rest,
    className: clsx(
      styles.stack,
      styles.gap[gap],
      align && styles.align[align],
      justify && styles.justify[justify],
      className,
    ),
  });
}
