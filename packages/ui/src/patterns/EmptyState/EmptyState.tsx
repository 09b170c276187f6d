import { clsx } from 'clsx';
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { ToneIcon } from '../../primitives/ToneIcon/ToneIcon';
import type { Tone } from '../../theme/tones';
import * as styles from './EmptyState.css';

export interface EmptyStateProps {
  /** What is missing. */
  title: string;
  /** What to do next. */
  description?: ReactNode;
  /** Defaults to an inbox. */
  icon?: LucideIcon;
  /** Colors the icon. Defaults to `accent`. */
  tone?: Tone;
  /** `sm` suits a card or a dialog. Defaults to `md`. */
  size?: 'sm' | 'md';
  /** The button that takes the next step. */
  action?: ReactNode;
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

/** Fills the place of a list that has nothing in it, and says what to do next. */
export function EmptyState({
  title,
  description,
  icon = Inbox,
  tone = 'accent',
  size = 'md',
  action,
  className,
  ref,
}: EmptyStateProps): ReactNode {
  return (
    <div ref={ref} className={clsx(styles.root, styles.size[size], className)}>
      <ToneIcon variant={size === 'sm' ? 'disc' : 'hero'} tone={tone} icon={icon} />
      <div className={styles.text}>
        <p className={styles.title}>{title}</p>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {action}
    </div>
  );
}
