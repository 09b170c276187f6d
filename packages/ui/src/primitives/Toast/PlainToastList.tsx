import type { ReactNode } from 'react';
import { Banner } from '../Banner/Banner';
import type { ToastListProps } from './toast-message';
import * as styles from './Toast.css';

/** Stands in when the toasts' code cannot be downloaded, which is just when there is bad news. */
export function PlainToastList({ toasts, onDismiss }: ToastListProps): ReactNode {
  return (
    <div className={styles.viewport}>
      {toasts.map(({ id, title, description, tone = 'positive' }) => (
        <Banner key={id} tone={tone} title={title} onDismiss={() => onDismiss(id)}>
          {description}
        </Banner>
      ))}
    </div>
  );
}
