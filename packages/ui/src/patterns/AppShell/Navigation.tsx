import { LogOut, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor } from '../../theme/Anchor';
import * as styles from './Navigation.css';

export interface NavLink {
  href: string;
  label: string;
  icon: LucideIcon;
}

interface NavigationProps {
  links: readonly NavLink[];
  currentPath: string;
  /** Rows above the logout button. */
  children?: ReactNode;
  onNavigate?: () => void;
  onLogout: () => void;
}

const isCurrent = (href: string, path: string): boolean =>
  path === href || path.startsWith(`${href}/`);

function RowContent({ icon: Icon, label }: Omit<NavLink, 'href'>): ReactNode {
  return (
    <>
      <Icon aria-hidden className={styles.icon} />
      <span className={styles.label}>{label}</span>
    </>
  );
}

export function NavButton({
  onPress,
  ...content
}: Omit<NavLink, 'href'> & { onPress: () => void }): ReactNode {
  return (
    <button type="button" className={styles.row} onClick={onPress}>
      <RowContent {...content} />
    </button>
  );
}

/** The links and the logout button, as the sidebar and the drawer both show them. */
export function Navigation({
  links,
  currentPath,
  children,
  onNavigate,
  onLogout,
}: NavigationProps): ReactNode {
  return (
    <div className={styles.root}>
      <nav aria-label="Main">
        <ul className={styles.list}>
          {links.map(({ href, ...content }) => (
            <li key={href}>
              <Anchor
                href={href}
                className={styles.row}
                aria-current={isCurrent(href, currentPath) ? 'page' : undefined}
                onClick={onNavigate}
              >
                <RowContent {...content} />
              </Anchor>
            </li>
          ))}
        </ul>
      </nav>
      <div className={styles.list}>
        {children}
        <NavButton icon={LogOut} label="Logout" onPress={onLogout} />
      </div>
    </div>
  );
}
