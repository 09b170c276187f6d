import { clsx } from 'clsx';
import { Inbox } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { IconSource } from '../../primitives/Icon/Glyph';
import { ToneIcon } from '../../primitives/ToneIcon/ToneIcon';
import type { RootProps } from '../../theme/root-props';
import type { Tone } from '../../theme/tones';
import * as styles from './EmptyState.css';

export interface EmptyStateProps extends RootProps {
  /** What is missing. */
  title: string;
  /** What to do next. */
  description?: ReactNode;
  /** Defaults to an inbox. */
  icon?: IconSource;
  /** Colors the icon. Defaults to `accent`. */
  tone?: Tone;
  /** `sm` suits a card or a dialog. Defaults to `md`. */
  size?: 'sm' | 'md';
  /** The button that takes the next step. */
  action?: ReactNode;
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
  ...root
}: EmptyStateProps): ReactNode {
  return (
    <div {...root} ref={ref} className={clsx(styles.root, styles.size[size], className)}>
      <ToneIcon variant={size === 'sm' ? 'disc' : 'hero'} tone={tone} icon={icon} />
      <div className={styles.text}>
        <p className={styles.title}>{title}</p>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {action}
    </div>
  );
}
