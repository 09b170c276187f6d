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
import {
  adminLayoutMessages,
  type AdminLayoutTexts,
} from '../../../messages/en/staff/admin-layout';
import { useMessages } from '../../../messages/use-messages';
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

const linksIn = (texts: AdminLayoutTexts): NavLink[] => [
  { href: ADMIN_PATHS.dashboard, label: texts.dashboard, icon: LayoutDashboard },
  { href: ADMIN_PATHS.owners, label: texts.owners, icon: Users },
  { href: ADMIN_PATHS.admins, label: texts.platformAdmins, icon: ShieldCheck },
  { href: ADMIN_PATHS.stores, label: texts.stores, icon: Store },
  { href: ADMIN_PATHS.groups, label: texts.groups, icon: Layers },
];

const storeHealthLinkIn = (texts: AdminLayoutTexts): NavLink => ({
  href: ADMIN_PATHS.storeHealth,
  label: texts.storeHealth,
  icon: HeartPulse,
});
const auditLinkIn = (texts: AdminLayoutTexts): NavLink => ({
  href: ADMIN_PATHS.audit,
  label: texts.auditLog,
  icon: ScrollText,
});
const healthLinkIn = (texts: AdminLayoutTexts): NavLink => ({
  href: ADMIN_PATHS.health,
  label: texts.systemHealth,
  icon: Activity,
});

/** The sidebar around every admin page. */
export function AdminLayout({
  email,
  hasAuditLog,
  hasSystemHealth,
  hasStoreHealth,
  ...shell
}: AdminLayoutProps): ReactNode {
  const texts = useMessages(adminLayoutMessages);
  return (
    <AppShell
      {...shell}
      title={texts.managementPortal}
      description={email}
      links={[
        ...linksIn(texts),
        ...(hasStoreHealth ? [storeHealthLinkIn(texts)] : []),
        ...(hasAuditLog ? [auditLinkIn(texts)] : []),
        ...(hasSystemHealth ? [healthLinkIn(texts)] : []),
      ]}
      logoutMessage={texts.logoutQuestion}
    />
  );
}
