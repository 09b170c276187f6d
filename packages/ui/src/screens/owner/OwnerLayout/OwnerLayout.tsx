import {
  Activity,
  ChartColumn,
  CircleUser,
  Eye,
  FileText,
  Gift,
  IdCard,
  LayoutDashboard,
  Megaphone,
  MessageSquareText,
  SlidersHorizontal,
  Smartphone,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import {
  LocationSwitcher,
  type LocationSwitcherProps,
} from '../../../loyalty/LocationSwitcher/LocationSwitcher';
import { AppShell, type AppShellProps } from '../../../patterns/AppShell/AppShell';
import type { NavLink } from '../../../patterns/AppShell/Navigation';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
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
  /** Links Team in place of Cashiers, and Results and Program. */
  hasProgramPages?: boolean;
  /** A manager is not offered the program's rules. */
  isManager?: boolean;
  /** For an account that may enter several stores. */
  locations?: LocationSwitcherProps;
  /** Marks every page as an admin's read-only view, with this as the way out. */
  onStopViewing?: () => void;
}

function linksFor({ hasAddedPages, hasProgramPages, isManager }: OwnerLayoutProps): NavLink[] {
  const links: (NavLink & { isShown?: boolean })[] = [
    { href: OWNER_PATHS.dashboard, label: 'Dashboard', icon: LayoutDashboard },
    {
      href: OWNER_PATHS.results,
      label: 'Results',
      icon: ChartColumn,
      isShown: hasProgramPages === true,
    },
    {
      href: OWNER_PATHS.program,
      label: 'Program',
      group: 'Loyalty',
      icon: SlidersHorizontal,
      isShown: Boolean(hasProgramPages && !isManager),
    },
    { href: OWNER_PATHS.rewards, label: 'Rewards', group: 'Loyalty', icon: Gift },
    { href: OWNER_PATHS.promotions, label: 'Promotions', group: 'Loyalty', icon: Megaphone },
    { href: OWNER_PATHS.activities, label: 'Activities', group: 'Customers', icon: Activity },
    { href: OWNER_PATHS.sms, label: 'SMS Management', group: 'Customers', icon: MessageSquareText },
    { href: OWNER_PATHS.customers, label: 'Manage Customers', group: 'Customers', icon: Users },
    {
      href: OWNER_PATHS.memberPage,
      label: 'Member Page',
      group: 'Customers',
      icon: Smartphone,
      isShown: hasProgramPages === true,
    },
    hasProgramPages
      ? { href: OWNER_PATHS.team, label: 'Team', group: 'Business', icon: IdCard }
      : {
          href: OWNER_PATHS.cashiers,
          label: 'Cashiers',
          group: 'Business',
          icon: IdCard,
          isShown: hasAddedPages,
        },
    {
      href: OWNER_PATHS.statements,
      label: 'Statements',
      group: 'Business',
      icon: FileText,
      isShown: hasAddedPages,
    },
    { href: OWNER_PATHS.profile, label: 'Profile', group: 'Business', icon: CircleUser },
  ];
  return links.filter(({ isShown = true }) => isShown);
}

/** The sidebar around every owner page. */
export function OwnerLayout(props: OwnerLayoutProps): ReactNode {
  const { storeName = 'Your store', ownerName, locations, onStopViewing, ...shell } = props;
  const notice = onStopViewing && (
    <Banner
      tone="caution"
      icon={Eye}
      title={`Viewing ${storeName} as its owner`}
      action={
        <Button size="sm" variant="outline" onPress={onStopViewing}>
          Back to admin
        </Button>
      }
    >
      You can change nothing. This visit is in the audit log.
    </Banner>
  );

  return (
    <AppShell
      {...shell}
      title={storeName}
      description={ownerName}
      switcher={locations && <LocationSwitcher {...locations} />}
      notice={notice}
      links={linksFor(props)}
      logoutMessage="Are you sure you want to logout? You will be redirected to the login page and all your session data will be cleared."
    />
  );
}
