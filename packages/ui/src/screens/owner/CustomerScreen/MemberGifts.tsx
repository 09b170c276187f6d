import type { Gift, NewGift } from '@regulars/domain/rewards';
import { formatDate } from '@regulars/domain/time';
import { Gift as GiftIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { Select } from '../../../primitives/Select/Select';
import { Stack } from '../../../primitives/Stack/Stack';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { TwoLines } from '../TwoLines/TwoLines';

export interface GiftActions {
  rewards: Loadable<{ id: string; name: string }[]>;
  onGive: (gift: NewGift) => Promise<SubmitResult<keyof NewGift>>;
  onWithdraw: (giftId: string) => Promise<SubmitResult>;
}

const OCCASIONS = {
  birthday: 'For their birthday',
  lapse: 'To bring them back',
  tier: 'For a new tier',
};

const COLUMNS: TableColumn<Gift>[] = [
  {
    key: 'gift',
    header: 'Gift',
    isRowHeader: true,
    cell: ({ rewardName, occasion }) => (
      <TwoLines first={rewardName} second={occasion ? OCCASIONS[occasion] : 'Given by hand'} />
    ),
  },
  { key: 'until', header: 'Good through', cell: ({ expiresOn }) => formatDate(expiresOn) },
];

/** Their unused gifts, and a way to give another. */
export function MemberGifts({
  gifts,
  rewards,
  onGive,
  onWithdraw,
}: GiftActions & { gifts: readonly Gift[] }): ReactNode {
  const [isGiving, setIsGiving] = useState(false);
  const [withdrawing, setWithdrawing] = useState<Gift>();
  const form = useForm<{ rewardId: string; days: number | null }>({
    initialValues: { rewardId: '', days: 14 },
    validate: ({ rewardId }) => (rewardId ? {} : { rewardId: 'Choose a reward' }),
    onSubmit: ({ rewardId, days }) => onGive({ rewardId, days: days ?? 0 }),
  });

  return (
    <Stack gap={3}>
      <Table
        label="Gifts"
        columns={COLUMNS}
        rows={gifts}
        rowKey={({ id }) => id}
        rowActions={(gift) => (
          <Button
            variant="outline"
            size="sm"
            aria-label={`Withdraw ${gift.rewardName}`}
            onPress={() => setWithdrawing(gift)}
          >
            Withdraw
          </Button>
        )}
        emptyState={
          <EmptyState
            size="sm"
            icon={GiftIcon}
            title="No gifts waiting"
            description="A gift is one reward for no points."
          />
        }
      />
      <Inline justify="end">
        <Button variant="outline" icon={GiftIcon} onPress={() => setIsGiving(true)}>
          Give a gift
        </Button>
      </Inline>
      <FormDialog
        isOpen={isGiving}
        onOpenChange={setIsGiving}
        form={form}
        size="sm"
        icon={GiftIcon}
        title="Give a gift"
        description="They see it at the kiosk, and your cashier at the till."
        submitLabel="Give"
      >
        <Loaded value={rewards}>
          {(list) => (
            <Select
              label="Reward"
              isRequired
              options={list.map(({ id, name }) => ({ value: id, label: name }))}
              {...form.field('rewardId')}
            />
          )}
        </Loaded>
        <NumberField
          label="Good for"
          suffix="days"
          min={1}
          max={3650}
          isRequired
          {...form.field('days')}
        />
      </FormDialog>
      {withdrawing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setWithdrawing(undefined)}
          tone="critical"
          icon={GiftIcon}
          title={`Withdraw ${withdrawing.rewardName}?`}
          description="They will no longer be able to redeem this gift."
          confirmLabel="Withdraw"
          onConfirm={() => onWithdraw(withdrawing.id)}
        />
      )}
    </Stack>
  );
}
