import { clsx } from 'clsx';
import { type ReactNode, type Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Section.css';

export interface SectionProps extends RootProps {
  /** The section's heading. */
  title: string;
  /** A sentence under the title. */
  description?: ReactNode;
  /** Small buttons or links for this section. */
  actions?: ReactNode;
  /** The heading's level: 3 inside a dialog or another section. Defaults to 2. */
  level?: 2 | 3;
  ref?: Ref<HTMLElement>;
  children?: ReactNode;
}

/** A titled part of a page, a card or a dialog. */
export function Section({
  title,
  description,
  actions,
  level = 2,
  className,
  ref,
  children,
  ...root
}: SectionProps): ReactNode {
  const Title = `h${level}` as const;
  return (
    <section {...root} ref={ref} className={clsx(styles.root, className)}>
      <div className={styles.header}>
        <div className={styles.heading}>
          <Title className={styles.title[level]}>{title}</Title>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}
