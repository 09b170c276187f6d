import { LogOut, Menu, PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Dialog } from '../../primitives/Dialog/Dialog';
import { IconButton } from '../../primitives/IconButton/IconButton';
import { Logo } from '../../primitives/Logo/Logo';
import { ConfirmDialog, type ConfirmDialogProps } from '../ConfirmDialog/ConfirmDialog';
import * as styles from './AppShell.css';
import { NavButton, Navigation, type NavLink } from './Navigation';

export interface AppShellProps {
  /** Heads the sidebar. */
  title: string;
  /** A quieter line under the title, such as who is signed in. */
  description?: string;
  /** The area's pages, in the order shown. */
  links: readonly NavLink[];
  /** The link with this path, or with a path above it, is marked as current. */
  currentPath: string;
  /** Heads the logout dialog. Defaults to "Confirm Logout". */
  logoutTitle?: string;
  /** The logout dialog's question. */
  logoutMessage: ReactNode;
  /** Called once the user has confirmed. */
  onLogout: ConfirmDialogProps['onConfirm'];
  /** Starts with icons only. */
  defaultCollapsed?: boolean;
  /** Reports the user's choice, so that an app can remember it. */
  onCollapsedChange?: (isCollapsed: boolean) => void;
  /** @deprecated It has no effect: the dialogs come with the shell. */
  dialogLoading?: 'eager' | 'lazy';
  /** The current page. */
  children: ReactNode;
}

/** The frame of a signed-in area: a sidebar that collapses to icons, and a drawer on small screens. */
export function AppShell({
  title,
  description,
  links,
  currentPath,
  logoutTitle = 'Confirm Logout',
  logoutMessage,
  onLogout,
  defaultCollapsed = false,
  onCollapsedChange,
  children,
}: AppShellProps): ReactNode {
  const [isCollapsed, setIsCollapsed] = useState(defaultCollapsed);
  const [overlay, setOverlay] = useState<'drawer' | 'logout'>();
  const mainId = useId();
  const main = useRef<HTMLElement>(null);
  const closeOverlay = (): void => setOverlay(undefined);
  const navigation = { links, currentPath, onLogout: () => setOverlay('logout') };

  return (
    <div className={styles.root}>
      <a
        href={`#${mainId}`}
        className={styles.skipLink}
        onClick={(event) => {
          // A changed hash would look like a navigation to the app's router.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        Skip to content
      </a>
      <header className={styles.sidebar} data-collapsed={isCollapsed || undefined}>
        <div className={styles.brand}>
          <Logo />
          <div className={styles.names}>
            <p className={styles.title}>{title}</p>
            {description && <p className={styles.description}>{description}</p>}
          </div>
        </div>
        <IconButton
          icon={Menu}
          label="Open menu"
          className={styles.menuButton}
          onPress={() => setOverlay('drawer')}
        />
        <div className={styles.navigation}>
          <Navigation {...navigation}>
            <NavButton
              icon={isCollapsed ? PanelLeftOpen : PanelLeftClose}
              label={isCollapsed ? 'Expand sidebar' : 'Collapse sidebar'}
              onPress={() => {
                setIsCollapsed(!isCollapsed);
                onCollapsedChange?.(!isCollapsed);
              }}
            />
          </Navigation>
        </div>
      </header>
      <main ref={main} id={mainId} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <Dialog
        title={title}
        description={description}
        placement="side"
        isOpen={overlay === 'drawer'}
        onOpenChange={closeOverlay}
      >
        <Navigation {...navigation} onNavigate={closeOverlay} />
      </Dialog>
      {overlay === 'logout' && (
        <ConfirmDialog
          isOpen
          onOpenChange={closeOverlay}
          icon={LogOut}
          title={logoutTitle}
          description={logoutMessage}
          confirmLabel="Logout"
          onConfirm={onLogout}
        />
      )}
    </div>
  );
}
