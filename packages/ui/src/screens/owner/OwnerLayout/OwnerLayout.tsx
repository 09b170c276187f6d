import {
  Activity,
  CircleUser,
  FileText,
  Gift,
  IdCard,
  LayoutDashboard,
  Megaphone,
  MessageSquareText,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AppShell, type AppShellProps } from '../../../patterns/AppShell/AppShell';
import type { NavLink } from '../../../patterns/AppShell/Navigation';
import { OWNER_PATHS } from '../owner-paths';

export interface OwnerLayoutProps extends Pick<
  AppShellProps,
  'currentPath' | 'onLogout' | 'defaultCollapsed' | 'onCollapsedChange' | 'children'
> {
  /** Heads the sidebar once it is known. */
  storeName?: string;
  ownerName?: string;
  /** Links Cashiers and Statements, which only a Regulars server offers. */
  hasAddedPages: boolean;
}

const LINKS: (NavLink & { isAdded?: true })[] = [
  { href: OWNER_PATHS.dashboard, label: 'Dashboard', icon: LayoutDashboard },
  { href: OWNER_PATHS.rewards, label: 'Rewards', icon: Gift },
  { href: OWNER_PATHS.promotions, label: 'Promotions', icon: Megaphone },
  { href: OWNER_PATHS.activities, label: 'Activities', icon: Activity },
  { href: OWNER_PATHS.sms, label: 'SMS Management', icon: MessageSquareText },
  { href: OWNER_PATHS.customers, label: 'Manage Customers', icon: Users },
  { href: OWNER_PATHS.cashiers, label: 'Cashiers', icon: IdCard, isAdded: true },
  { href: OWNER_PATHS.statements, label: 'Statements', icon: FileText, isAdded: true },
  { href: OWNER_PATHS.profile, label: 'Profile', icon: CircleUser },
];

/** The sidebar around every owner page. */
export function OwnerLayout({
  storeName = 'Your store',
  ownerName,
  hasAddedPages,
  ...shell
}: OwnerLayoutProps): ReactNode {
  return (
    <AppShell
      {...shell}
      title={storeName}
      description={ownerName}
      links={LINKS.filter(({ isAdded }) => hasAddedPages || !isAdded)}
      logoutMessage="Are you sure you want to logout? You will be redirected to the login page and all your session data will be cleared."
    />
  );
}
