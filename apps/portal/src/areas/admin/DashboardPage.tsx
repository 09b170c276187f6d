import { getPlatformOverview, listOwners, listStores } from '@regulars/domain/contract';
import { summarizePlatform, type PlatformOverview } from '@regulars/domain/oversight';
import { AdminDashboardScreen } from '@regulars/ui/admin';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useCached } from '../../api/use-query';

async function loadOverview(): Promise<PlatformOverview> {
  if ((await api.server()).isRegulars) return api.call(getPlatformOverview, {});
  const [stores, owners] = await Promise.all([api.all(listStores, {}), api.all(listOwners, {})]);
  return summarizePlatform(stores, owners);
}

export function DashboardPage(): ReactNode {
  const overview = useCached([getPlatformOverview.path], loadOverview, {});
  return <AdminDashboardScreen overview={overview.state} onRetry={() => void overview.refresh()} />;
}
