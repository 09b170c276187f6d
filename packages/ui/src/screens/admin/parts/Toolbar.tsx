import { formatCount } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import * as styles from './Toolbar.css';

interface ToolbarProps {
  search: ReactNode;
  filters?: ReactNode;
  results: Loadable<{ total: number }>;
  /** What is listed, in the singular and, if it is irregular, the plural. */
  noun: [singular: string, plural?: string];
}

/** The search and filters above a list, and how many results they leave. */
export function Toolbar({ search, filters, results, noun }: ToolbarProps): ReactNode {
  return (
    <div role="search" className={styles.root}>
      <div className={styles.searchGroup}>{search}</div>
      {filters}
      <p aria-live="polite" className={styles.count}>
        {results.status === 'ready' && formatCount(results.data.total, ...noun)}
      </p>
    </div>
  );
}
