import { clsx } from 'clsx';
import { createElement, type ReactNode } from 'react';
import type { Justify, LayoutProps } from '../Stack/layout-props';
import * as styles from '../Stack/layout.css';

export interface InlineProps extends LayoutProps {
  /** Where children sit along the row. */
  justify?: Justify;
  /** Keeps children on one line even when the row is full. */
  isNoWrap?: boolean;
}

/** Children in a row, evenly spaced and centered on each other. */
export function Inline({
  as = 'div',
  gap = 2,
  align = 'center',
  justify,
  isNoWrap = false,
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
      !isNoWrap && styles.wrap,
      className,
    ),
  });
}
