import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import * as styles from './Toolbar.css';

interface ToolbarProps {
  search: ReactNode;
  filters?: ReactNode;
  results: Loadable<{ total: number }>;
  /** Such as "3 stores". */
  describeCount: (values: { count: number }) => string;
}

/** The search and filters above a list, and how many results they leave. */
export function Toolbar({ search, filters, results, describeCount }: ToolbarProps): ReactNode {
  return (
    <div role="search" className={styles.root}>
      <div className={styles.searchGroup}>{search}</div>
      {filters}
      <p aria-live="polite" className={styles.count}>
        {results.status === 'ready' && describeCount({ count: results.data.total })}
      </p>
    </div>
  );
}
