import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import * as styles from './Skeleton.css';

export interface SkeletonProps {
  /** `text` takes one line of the surrounding type. Defaults to `text`. */
  variant?: 'text' | 'block' | 'circle';
  /** Pixels or a CSS length. Defaults to the full width; a circle's, to its height. */
  width?: number | string;
  /** Pixels or a CSS length. */
  height?: number | string;
  className?: string;
  ref?: Ref<HTMLSpanElement>;
}

/** Holds the place of content that is loading. Screen readers skip it. */
export function Skeleton({
  variant = 'text',
  width,
  height,
  className,
  ref,
}: SkeletonProps): ReactNode {
  return (
    <span
      ref={ref}
      aria-hidden
      data-skeleton={variant}
      className={clsx(styles.root, styles.variant[variant], className)}
      style={{ width, height }}
    />
  );
}
