import { AppShell, Page } from '@regulars/ui';
import { Gift, LayoutDashboard } from 'lucide-react';
import type { ReactNode } from 'react';

const LINKS = [
  { href: '/dashboard', label: 'Dashboard', icon: LayoutDashboard },
  { href: '/rewards', label: 'Rewards', icon: Gift },
];

export default function Example(): ReactNode {
  return (
    <AppShell
      title="Juniper Coffee"
      links={LINKS}
      currentPath="/rewards"
      logoutMessage="You will need to sign in again."
      onLogout={() => console.log('Log out')}
    >
      <Page title="Rewards" />
    </AppShell>
  );
}
