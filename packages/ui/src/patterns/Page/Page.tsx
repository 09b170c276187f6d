import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Anchor } from '../../theme/Anchor';
import type { RootProps } from '../../theme/root-props';
import type { Size } from '../../theme/tones';
import * as styles from './Page.css';

export interface PageProps extends RootProps {
  /** The page's one top-level heading. */
  title: string;
  /** A sentence under the title. */
  description?: ReactNode;
  /** Buttons for the whole page, the main one last. */
  actions?: ReactNode;
  /** A link to the page above this one. */
  back?: { href: string; label: string };
  /** The greatest width: `sm` for a form, `lg` for a wall. Defaults to `md`. */
  size?: Size;
  ref?: Ref<HTMLDivElement>;
  /** Sections, which are stacked with even gaps. */
  children?: ReactNode;
}

/** The heading, gutters and rhythm of a page inside `AppShell`. */
export function Page({
  title,
  description,
  actions,
  back,
  size = 'md',
  className,
  ref,
  children,
  ...root
}: PageProps): ReactNode {
  return (
    <div {...root} ref={ref} className={clsx(styles.root, styles.size[size], className)}>
      <div className={styles.header}>
        <div className={styles.heading}>
          {back && (
            <Anchor href={back.href} className={styles.back}>
              <ArrowLeft aria-hidden size="1.15em" />
              {back.label}
            </Anchor>
          )}
          <h1 className={styles.title}>{title}</h1>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
