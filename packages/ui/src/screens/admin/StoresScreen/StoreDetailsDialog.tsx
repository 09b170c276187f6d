import { formatCount } from '@regulars/domain/points';
import { NOT_CONNECTED, type Store } from '@regulars/domain/stores';
import { Merge, Pencil, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { SecretField } from '../../../patterns/SecretField/SecretField';
import { Button } from '../../../primitives/Button/Button';
import {
  DescriptionList,
  type DescriptionItem,
} from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { ownersHref } from '../admin-paths';
import { useSource, type Source } from '../parts/deprecated-loaders';
import { IdLine } from '../parts/RecordCard';
import { StatusBadge } from '../parts/StatusBadge';
import {
  dateFacts,
  figure,
  NOT_SET,
  referralFacts,
  smsLimitOf,
  smsUsageOf,
} from '../parts/store-facts';
import { ViewAsOwnerButton } from '../parts/ViewAsOwnerButton';
import { DialogSection } from './DialogSection';
import type { ConnectionActions, ProgramActions, StoreDialogData } from './store-actions';
import { StoreConnections } from './StoreConnections';

const ORDERING_LABELS = { clover: 'Clover', internal: 'Internal' };

interface StoreDetailsDialogProps {
  /** Shown at once, until `source` brings the store with its keys. */
  store: Store;
  source: Source<Store>;
  connections?: ConnectionActions | StoreDialogData['connections'];
  onViewAsOwner?: ProgramActions['onViewAsOwner'];
  onMove?: () => void;
  onToggle: () => Promise<void>;
  onEdit: () => void;
  onClose: () => void;
}

export function StoreDetailsDialog({
  store: listed,
  source,
  connections,
  onViewAsOwner,
  onMove,
  onToggle,
  onEdit,
  onClose,
}: StoreDetailsDialogProps): ReactNode {
  const fresh = useSource(source);
  const store = fresh.value.status === 'ready' ? { ...listed, ...fresh.value.data } : listed;

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Store Details"
      description={store.name}
      footer={
        <>
          <Button variant="outline" icon={Users} href={ownersHref(store.id)}>
            View Store Owners
          </Button>
          <Button icon={Pencil} onPress={onEdit}>
            Edit Store
          </Button>
        </>
      }
    >
      <Stack gap={5}>
        <DialogSection title="Basic Information">
          <IdLine label="Store ID" id={store.id} />
          <Facts
            items={[
              {
                label: 'Status',
                value: <StatusBadge isActive={listed.isActive} onToggle={onToggle} />,
              },
              { label: 'Subdomain', value: store.subdomain },
              {
                label: 'Ordering System',
                value: store.orderingSystem && ORDERING_LABELS[store.orderingSystem],
              },
              { label: 'Time Zone', value: store.timezone?.replaceAll('_', ' ') },
              { label: 'Locations in Its Program', value: store.locationCount },
              ...dateFacts(store),
            ]}
          />
          {onViewAsOwner && (
            <Inline gap={2}>
              <ViewAsOwnerButton store={listed} onView={onViewAsOwner} />
              {store.locationCount === 1 && (
                <Button size="sm" variant="outline" icon={Merge} onPress={onMove}>
                  Join Another Program
                </Button>
              )}
            </Inline>
          )}
        </DialogSection>
        <DialogSection title="Loyalty Settings">
          <Facts items={loyaltyFacts(store)} />
        </DialogSection>
        <DialogSection title="Referral Program">
          <Facts items={referralFacts(store)} />
        </DialogSection>
        <DialogSection title="SMS Management">
          <Facts items={smsFacts(store)} />
        </DialogSection>
        <DialogSection title="API Integration">
          <Loaded
            {...fresh}
            errorTitle="The keys could not be loaded"
            skeleton={<Skeleton variant="block" height={160} />}
          >
            {(loaded) => <Keys store={loaded} />}
          </Loaded>
        </DialogSection>
        {connections && (
          <DialogSection title="Connections">
            <StoreConnections storeId={store.id} connections={connections} />
          </DialogSection>
        )}
      </Stack>
    </Dialog>
  );
}

function Facts({ items }: { items: DescriptionItem[] }): ReactNode {
  return <DescriptionList layout="grid" items={items} />;
}

function loyaltyFacts({
  pointsPerDollar,
  initialPoints,
  pointsExpiryDays: days,
}: Store): DescriptionItem[] {
  return [
    { label: 'Points per Dollar', value: figure(pointsPerDollar) },
    { label: 'Initial Points', value: figure(initialPoints ?? 0) },
    {
      label: 'Points Expire',
      value:
        days !== undefined && (days === 0 ? 'Never' : `After ${formatCount(days, 'day')} away`),
    },
  ];
}

function smsFacts(store: Store): DescriptionItem[] {
  return [
    { label: 'Monthly Limit', value: smsLimitOf(store) },
    { label: 'Monthly Usage', value: smsUsageOf(store) },
    { label: 'All-Time Usage', value: figure(store.usedSmsAllTime?.used ?? 0) },
  ];
}

function Keys({ store }: { store: Store }): ReactNode {
  const keys = Object.entries({
    'Clover API Key': store.cloverApiKey,
    'GHL API Key': store.ghlApiKey,
    'GHL Fine Token': store.ghlFineToken,
  });
  const isSecret = (key: string | null | undefined): key is string =>
    Boolean(key) && key !== NOT_CONNECTED;

  return (
    <>
      {keys.map(
        ([label, key]) => isSecret(key) && <SecretField key={label} label={label} value={key} />,
      )}
      <Facts
        items={[
          ...keys.map(([label, key]) => ({
            label,
            value: key ? key === NOT_CONNECTED && 'Not connected' : NOT_SET,
          })),
          { label: 'Clover Merchant ID', value: store.cloverMerchantId || NOT_SET },
          {
            label: 'HighLevel Location ID',
            value: store.ghlLocationId !== undefined && (store.ghlLocationId ?? NOT_SET),
          },
        ]}
      />
    </>
  );
}
