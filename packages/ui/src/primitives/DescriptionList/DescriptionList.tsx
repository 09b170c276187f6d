import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import * as styles from './DescriptionList.css';

export interface DescriptionItem {
  label: string;
  /** An item whose value is `null`, `undefined` or `false` is left out. */
  value: ReactNode;
  /** Takes a whole line of the `grid` layout. */
  isWide?: boolean;
}

export interface DescriptionListProps extends RootProps {
  /** Pairs of label and value. */
  items: readonly DescriptionItem[];
  /** `rows` (the default) puts each value opposite its label; `grid` puts it underneath. */
  layout?: 'rows' | 'grid';
  ref?: Ref<HTMLDListElement>;
}

/** The labeled facts of one record. */
export function DescriptionList({
  items,
  layout = 'rows',
  className,
  ref,
  ...root
}: DescriptionListProps): ReactNode {
  return (
    <dl {...root} ref={ref} className={clsx(styles.list[layout], className)}>
      {items
        .filter(({ value }) => value != null && value !== false)
        .map(({ label, value, isWide }) => (
          <div key={label} className={styles.item} data-wide={isWide || undefined}>
            <dt className={styles.term}>{label}</dt>
            <dd className={styles.value}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
