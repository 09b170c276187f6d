import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Skeleton.css';

export interface SkeletonProps extends RootProps {
  /** `text` takes one line of the surrounding type. Defaults to `text`. */
  variant?: 'text' | 'block' | 'circle';
  /** Pixels or a CSS length. Defaults to the full width; a circle's, to its height. */
  width?: number | string;
  /** Pixels or a CSS length. */
  height?: number | string;
  ref?: Ref<HTMLSpanElement>;
}

/** Holds the place of content that is loading. Screen readers skip it. */
export function Skeleton({
  variant = 'text',
  width,
  height,
  className,
  ref,
  ...root
}: SkeletonProps): ReactNode {
  return (
    <span
      {...root}
      ref={ref}
      aria-hidden
      data-skeleton={variant}
      className={clsx(styles.root, styles.variant[variant], className)}
      style={{ width, height, ...root.style }}
    />
  );
}
