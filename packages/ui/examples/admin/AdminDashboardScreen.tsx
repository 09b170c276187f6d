import { AdminDashboardScreen } from '@regulars/ui/admin';
import type { ReactNode } from 'react';

const overview = {
  stores: { total: 1, active: 1 },
  owners: { total: 0, active: 0 },
  latestStores: [{ id: 'juniper', name: 'Juniper Coffee', subdomain: 'juniper', isActive: true }],
  latestOwners: [],
};

export default function Example(): ReactNode {
  return (
    <AdminDashboardScreen
      overview={{ status: 'ready', data: overview }}
      onRetry={() => console.log('Retry')}
    />
  );
}
