import type { ReactNode } from 'react';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import * as styles from './PageSpinner.css';

/** Holds a page's place while it loads. */
export function PageSpinner({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.root}>
      <Spinner size="lg" tone="accent" />
      {children}
    </div>
  );
}
