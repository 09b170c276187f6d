import type { DeletionImpact } from '@regulars/domain/oversight';
import { formatNumber } from '@regulars/domain/points';
import type { Store } from '@regulars/domain/stores';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { useSource, type Source } from '../parts/deprecated-loaders';
import type { Fetched } from '../parts/fetched';

const LOSSES: [Exclude<keyof DeletionImpact, 'otherLocations'>, string][] = [
  ['customers', 'Customers'],
  ['points', 'Unspent points'],
  ['orders', 'Orders'],
  ['owners', 'Owners'],
  ['cashiers', 'Cashiers'],
];

const KEEPS_PROGRAM =
  'The members, their points and the owners stay with the other locations. Staff who work only here are deleted.';

interface DeleteStoreDialogProps {
  store: Store;
  impactSource?: Source<DeletionImpact>;
  onConfirm: () => Promise<SubmitResult>;
  onClose: () => void;
}

export function DeleteStoreDialog({
  store,
  impactSource,
  onConfirm,
  onClose,
}: DeleteStoreDialogProps): ReactNode {
  const { value: impact, onRetry } = useSource(impactSource);
  // The count is fresher than the card, whose other locations may have gone since.
  const isOneOfSeveral =
    impact.status === 'ready'
      ? Boolean(impact.data.otherLocations)
      : (store.locationCount ?? 1) > 1;
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      tone="critical"
      icon={Trash2}
      title="Delete Store"
      description={`Are you sure you want to delete ${store.name}? This action cannot be undone. ${isOneOfSeveral ? KEEPS_PROGRAM : 'The store, its owners and all its data will be permanently deleted.'}`}
      confirmLabel="Delete Store"
      pendingLabel="Deleting..."
      onConfirm={onConfirm}
    >
      {impactSource && <Losses value={impact} onRetry={onRetry} isActive={store.isActive} />}
    </ConfirmDialog>
  );
}

function Losses({
  value: impact,
  onRetry,
  isActive,
}: Fetched<DeletionImpact> & { isActive: boolean }): ReactNode {
  if (impact.status === 'failed') {
    return (
      <Banner
        tone="caution"
        title="What will be lost could not be counted"
        action={
          <Button variant="ghost" tone="caution" size="sm" onPress={onRetry}>
            Try Again
          </Button>
        }
      >
        {impact.message}
      </Banner>
    );
  }
  return (
    <>
      <Card variant="sunken" padding="sm" aria-live="polite">
        <Text as="p" size="sm" weight="semibold">
          What will be lost
        </Text>
        <DescriptionList
          items={LOSSES.map(([key, label]) => ({
            label,
            value:
              impact.status === 'ready' ? formatNumber(impact.data[key]) : <Skeleton width={48} />,
          }))}
        />
      </Card>
      {isActive && (
        <Text as="p" size="sm" tone="secondary">
          To close the store and keep its data, deactivate it instead.
        </Text>
      )}
    </>
  );
}
