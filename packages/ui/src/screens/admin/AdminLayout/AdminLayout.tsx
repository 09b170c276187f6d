import {
  Activity,
  HeartPulse,
  Layers,
  LayoutDashboard,
  ScrollText,
  ShieldCheck,
  Store,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AppShell, type AppShellProps } from '../../../patterns/AppShell/AppShell';
import type { NavLink } from '../../../patterns/AppShell/Navigation';
import { ADMIN_PATHS } from '../admin-paths';

export interface AdminLayoutProps extends Pick<
  AppShellProps,
  'currentPath' | 'onLogout' | 'defaultCollapsed' | 'onCollapsedChange' | 'children'
> {
  /** Who is signed in. */
  email?: string;
  /** Links the audit log, which only a Regulars server keeps. */
  hasAuditLog: boolean;
  /** Links the system's health, which only a Regulars server reports. */
  hasSystemHealth?: boolean;
  /** Links the table of every store's health. */
  hasStoreHealth?: boolean;
}

const LINKS: NavLink[] = [
  { href: ADMIN_PATHS.dashboard, label: 'Dashboard', icon: LayoutDashboard },
  { href: ADMIN_PATHS.owners, label: 'Owners', icon: Users },
  { href: ADMIN_PATHS.admins, label: 'Platform Admins', icon: ShieldCheck },
  { href: ADMIN_PATHS.stores, label: 'Stores', icon: Store },
  { href: ADMIN_PATHS.groups, label: 'Groups', icon: Layers },
];

const STORE_HEALTH_LINK: NavLink = {
  href: ADMIN_PATHS.storeHealth,
  label: 'Store Health',
  icon: HeartPulse,
};
const AUDIT_LINK: NavLink = { href: ADMIN_PATHS.audit, label: 'Audit Log', icon: ScrollText };
const HEALTH_LINK: NavLink = { href: ADMIN_PATHS.health, label: 'System Health', icon: Activity };

/** The sidebar around every admin page. */
export function AdminLayout({
  email,
  hasAuditLog,
  hasSystemHealth,
  hasStoreHealth,
  ...shell
}: AdminLayoutProps): ReactNode {
  return (
    <AppShell
      {...shell}
      title="Management Portal"
      description={email}
      links={[
        ...LINKS,
        ...(hasStoreHealth ? [STORE_HEALTH_LINK] : []),
        ...(hasAuditLog ? [AUDIT_LINK] : []),
        ...(hasSystemHealth ? [HEALTH_LINK] : []),
      ]}
      logoutMessage="Are you sure you want to logout? You will be redirected to the admin login page and all your session data will be cleared."
    />
  );
}
