import { formatEarnRate, formatNumber } from '@regulars/domain/points';
import type { ProgramMove, Store } from '@regulars/domain/stores';
import { Merge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Text } from '../../../primitives/Text/Text';
import { StorePicker } from '../parts/StorePicker';
import { useAnnounce } from '../parts/use-announce';
import { findStore, type ProgramActions } from './store-actions';

interface MoveStoreDialogProps {
  store: Store;
  programs: ProgramActions;
  onClose: () => void;
}

interface Plan {
  host: Store;
  programId: string;
  counts: ProgramMove;
}

/** First which program, then what that would do. */
export function MoveStoreDialog({ store, programs, onClose }: MoveStoreDialogProps): ReactNode {
  const announce = useAnnounce();
  const [plan, setPlan] = useState<Plan>();
  const form = useForm({
    initialValues: { hostId: '' },
    async onSubmit({ hostId }): Promise<SubmitResult<'hostId'>> {
      const host = findStore(programs, hostId);
      if (!host?.programId) return { ok: false, errors: { hostId: 'Choose a store' } };
      const result = await programs.onPreviewMove(store.id, host.programId);
      if (result.made) setPlan({ host, programId: host.programId, counts: result.made });
      return result;
    },
  });

  if (plan) {
    const { host, programId, counts } = plan;
    return (
      <ConfirmDialog
        isOpen
        onOpenChange={onClose}
        tone="critical"
        icon={Merge}
        title={`Bring ${store.name} in?`}
        description={`It becomes a location of ${host.name}'s program and takes its rules. Each side's owners will own the whole. This cannot be undone.`}
        confirmLabel="Bring Store In"
        pendingLabel="Moving..."
        onConfirm={() =>
          announce(`${store.name} has joined the program`, programs.onMove(store.id, programId))
        }
      >
        <Card variant="sunken" padding="sm">
          <Text as="p" size="sm" weight="semibold">
            As it stands now
          </Text>
          <DescriptionList
            items={[
              { label: 'Members who are new to the program', value: formatNumber(counts.moved) },
              { label: 'Members merged by phone', value: formatNumber(counts.merged) },
              { label: 'Points that come along', value: formatNumber(counts.points) },
            ]}
          />
        </Card>
        {store.pointsPerDollar !== host.pointsPerDollar && (
          <Banner tone="caution">
            {store.name} gives {formatEarnRate(store.pointsPerDollar ?? 0)} and the program{' '}
            {formatEarnRate(host.pointsPerDollar ?? 0)}. Balances and reward prices are not
            converted.
          </Banner>
        )}
      </ConfirmDialog>
    );
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      icon={Merge}
      title="Join Another Program"
      description={`${store.name} will share its members and their points with that program's locations.`}
      isPending={form.isPending}
    >
      <Form form={form}>
        <StorePicker
          label="Any store of that program"
          storeSource={programs.stores}
          exceptId={store.id}
          {...form.field('hostId')}
        />
        <Button type="submit" isPending={form.isPending}>
          See What Would Change
        </Button>
      </Form>
    </Dialog>
  );
}
