import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Divider.css';

export interface DividerProps extends RootProps {
  /** `vertical` divides the children of an Inline. */
  orientation?: 'horizontal' | 'vertical';
  ref?: Ref<HTMLHRElement>;
}

/** A hairline between groups of content. */
export function Divider({
  orientation = 'horizontal',
  className,
  ref,
  ...root
}: DividerProps): ReactNode {
  return (
    <hr
      {...root}
      ref={ref}
      aria-orientation={orientation}
      className={clsx(styles.orientation[orientation], className)}
    />
  );
}
