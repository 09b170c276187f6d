import type { StoreOwner } from '@regulars/domain/accounts';
import type { SystemHealth } from '@regulars/domain/internal';
import type { PlatformOverview } from '@regulars/domain/oversight';
import { formatNumber } from '@regulars/domain/points';
import type { Store } from '@regulars/domain/stores';
import { Eye, Store as StoreIcon, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { StatCard } from '../../../patterns/StatCard/StatCard';
import { Button } from '../../../primitives/Button/Button';
import { Grid } from '../../../primitives/Grid/Grid';
import { ADMIN_PATHS } from '../admin-paths';
import { CardAction } from '../parts/CardAction';
import { StatusBadge } from '../parts/StatusBadge';
import { HealthLink } from './HealthLink';
import { LatestList, LatestRow } from './LatestList';
import { StoreSummaryDialog } from './StoreSummaryDialog';

export interface AdminDashboardScreenProps {
  overview: Loadable<PlatformOverview>;
  /** Says whether anything needs attention. Only a Regulars server reports it. */
  health?: Loadable<SystemHealth>;
  onRetry: () => void;
}

/** How many stores and owners there are, and the newest of each. */
export function AdminDashboardScreen({
  overview,
  health,
  onRetry,
}: AdminDashboardScreenProps): ReactNode {
  return (
    <Page
      title="Admin Dashboard"
      description="Welcome back! Here's what's happening across your stores."
      actions={health && <HealthLink health={health} />}
    >
      <Loaded value={overview} skeleton={<Overview />} onRetry={onRetry}>
        {(data) => <Overview {...data} />}
      </Loaded>
    </Page>
  );
}

/** Without figures it draws their placeholders. */
function Overview({
  stores,
  owners,
  latestStores,
  latestOwners,
}: Partial<PlatformOverview>): ReactNode {
  const [viewed, setViewed] = useState<Store>();

  return (
    <>
      <Grid columns={2} minColumnWidth={150}>
        <StatCard
          icon={StoreIcon}
          label="Total Stores"
          value={stores?.total}
          description={stores && `${formatNumber(stores.active)} active`}
        />
        <StatCard
          icon={Users}
          label="Store Owners"
          value={owners?.total}
          description={owners && `${formatNumber(owners.active)} active`}
        />
      </Grid>
      <Grid columns={2} minColumnWidth={380}>
        <LatestList
          title="Latest Stores"
          viewAll={{ href: ADMIN_PATHS.stores, label: 'View all stores' }}
          rows={latestStores?.map((store) => (
            <StoreRow key={store.id} store={store} onView={() => setViewed(store)} />
          ))}
          empty={
            <EmptyState
              size="sm"
              icon={StoreIcon}
              title="No stores found"
              description="Start by adding the first one."
              action={
                <Button size="sm" href={ADMIN_PATHS.stores}>
                  Get Started
                </Button>
              }
            />
          }
        />
        <LatestList
          title="Latest Store Owners"
          viewAll={{ href: ADMIN_PATHS.owners, label: 'View all store owners' }}
          rows={latestOwners?.map((owner) => (
            <OwnerRow key={owner.id} owner={owner} />
          ))}
          empty={
            <EmptyState
              size="sm"
              icon={Users}
              title="No store owners found"
              description="Each store needs an owner to sign in and run it."
            />
          }
        />
      </Grid>

      {viewed && <StoreSummaryDialog store={viewed} onClose={() => setViewed(undefined)} />}
    </>
  );
}

function StoreRow({ store, onView }: { store: Store; onView: () => void }): ReactNode {
  return (
    <LatestRow
      name={store.name}
      shape="square"
      tone={store.isActive ? 'accent' : 'neutral'}
      details={store.subdomain}
    >
      <StatusBadge isActive={store.isActive} />
      <CardAction icon={Eye} label={`View details of ${store.name}`} onPress={onView} />
    </LatestRow>
  );
}

function OwnerRow({ owner: { name, email, store } }: { owner: StoreOwner }): ReactNode {
  return (
    <LatestRow name={name} tone="neutral" aside={store?.name} details={email}>
      <StatusBadge isActive={store?.isActive ?? false} />
    </LatestRow>
  );
}
