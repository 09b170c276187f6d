import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import * as styles from './Divider.css';

export interface DividerProps {
  /** `vertical` divides the children of an Inline. */
  orientation?: 'horizontal' | 'vertical';
  className?: string;
  ref?: Ref<HTMLHRElement>;
}

/** A hairline between groups of content. */
export function Divider({ orientation = 'horizontal', className, ref }: DividerProps): ReactNode {
  return (
    <hr
      ref={ref}
      aria-orientation={orientation}
      className={clsx(styles.orientation[orientation], className)}
    />
  );
}
