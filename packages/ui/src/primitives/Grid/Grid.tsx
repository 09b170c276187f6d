import { clsx } from 'clsx';
import { createElement, type ReactNode } from 'react';
import type { Gap, LayoutProps } from '../Stack/layout-props';
import * as styles from '../Stack/layout.css';

export interface GridProps extends LayoutProps {
  /** The most columns to show. Without it, as many as fit. */
  columns?: number;
  /** The width in px below which a column is dropped. Defaults to 220. */
  minColumnWidth?: number;
}

function columnTemplate(columns: number | undefined, minWidth: number, gap: Gap): string {
  const floor = `min(100%, ${minWidth}px)`;
  if (columns === undefined) return `repeat(auto-fill, minmax(${floor}, 1fr))`;
  // By name, because importing `vars` would put every token in the bundle.
  const gaps = gap === 0 ? '0px' : `${columns - 1} * var(--rg-space-${gap})`;
  // The spare pixel keeps rounding from costing a column.
  const share = `(100% - ${gaps}) / ${columns} - 1px`;
  return `repeat(auto-fill, minmax(max(${floor}, ${share}), 1fr))`;
}

/** Equal columns that drop away as the grid's own width shrinks, with no breakpoints to set. */
export function Grid({
  as = 'div',
  gap = 4,
  align,
  columns,
  minColumnWidth = 220,
  className,
  style,
  ...rest
}: GridProps): ReactNode {
  return createElement(as, {
    ...rest,
    className: clsx(styles.grid, styles.gap[gap], align && styles.align[align], className),
    style: { gridTemplateColumns: columnTemplate(columns, minColumnWidth, gap), ...style },
  });
}
