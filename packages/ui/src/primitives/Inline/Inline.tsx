import { clsx } from 'clsx';
import { createElement, type ReactNode } from 'react';
import type { Justify, LayoutProps } from '../Stack/layout-props';
import * as styles from '../Stack/layout.css';

export interface InlineProps extends LayoutProps {
  /** Where children sit along the row. */
  justify?: Justify;
  /** Whether children move to a new line when the row is full. Defaults to true. */
  wrap?: boolean;
}

/** Children in a row, evenly spaced and centered on each other. */
export function Inline({
  as = 'div',
  gap = 2,
  align = 'center',
  justify,
  wrap = true,
  className,
  ...rest
}: InlineProps): ReactNode {
  return createElement(as, {
    ...rest,
    className: clsx(
      styles.inline,
      styles.gap[gap],
      styles.align[align],
      justify && styles.justify[justify],
      wrap && styles.wrap,
      className,
    ),
  });
}
