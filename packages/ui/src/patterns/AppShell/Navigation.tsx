import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { appShellMessages } from '../../messages/en/app-shell';
import { useMessages } from '../../messages/use-messages';
import { Glyph, type IconSource } from '../../primitives/Icon/Glyph';
import { Anchor } from '../../theme/Anchor';
import * as styles from './Navigation.css';

export interface NavLink {
  href: string;
  label: string;
  icon: IconSource;
  /** Heads the run of links that share it. */
  group?: string;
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

function RowContent({ icon, label }: Omit<NavLink, 'href'>): ReactNode {
  return (
    <>
      <Glyph icon={icon} aria-hidden className={styles.icon} />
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
  const texts = useMessages(appShellMessages);
  return (
    <div className={styles.root}>
      <nav aria-label={texts.navigation}>
        <ul className={styles.list}>
          {links.map(({ href, group, ...content }, index) => (
            <li key={href}>
              {group && group !== links[index - 1]?.group && (
                <p className={styles.group}>{group}</p>
              )}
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
        <NavButton icon={LogOut} label={texts.logout} onPress={onLogout} />
      </div>
    </div>
  );
}
