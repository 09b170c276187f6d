import { formatPoints } from '@regulars/domain/points';
import {
  pointsMovedBy,
  type Redemption,
  type RedemptionStatus,
} from '@regulars/domain/redemptions';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { Select } from '../../../primitives/Select/Select';
import { TextField } from '../../../primitives/TextField/TextField';
import { FailureBanner, type Failure } from './FailureBanner';
import { summaryOf } from './redemption-words';

export interface RedemptionChange {
  status: RedemptionStatus;
  /** Empty clears it; left out, it stays as it is. */
  orderId?: string;
}

interface EditRedemptionDialogProps {
  redemption: Redemption;
  onSubmit: (change: RedemptionChange) => Promise<SubmitResult>;
  onClose: () => void;
}

const STATUSES = [
  { value: 'pending', label: 'Pending', description: 'Waiting at the counter' },
  { value: 'completed', label: 'Completed', description: 'Handed over' },
  { value: 'redeemed', label: 'Redeemed', description: 'Settled, and can be earned again' },
  { value: 'cancelled', label: 'Cancelled', description: 'Points returned' },
] as const;

function effectOf(redemption: Redemption, status: RedemptionStatus): string {
  const moved = pointsMovedBy(redemption.status, status, redemption.pointsUsed);
  const name = customerNameOf(redemption);
  if (moved > 0) return `${name} gets ${formatPoints(moved)} back.`;
  return moved < 0 ? `${name} pays ${formatPoints(-moved)} again.` : 'No points move.';
}

export function EditRedemptionDialog({
  redemption,
  onSubmit,
  onClose,
}: EditRedemptionDialogProps): ReactNode {
  const [failure, setFailure] = useState<Failure>();
  const form = useForm({
    initialValues: { status: redemption.status, orderId: redemption.orderId ?? '' },
    async onSubmit({ status, orderId }) {
      setFailure(undefined);
      const isEdited = orderId.trim() !== (redemption.orderId ?? '');
      const result = await onSubmit(isEdited ? { status, orderId: orderId.trim() } : { status });
      if (!result.ok)
        setFailure({ title: 'Failed to update redemption', reason: result.errors.general });
      return result;
    },
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      isGeneralErrorHidden
      size="sm"
      icon={Pencil}
      title="Update Redemption"
      description={summaryOf(redemption)}
      submitLabel="Update"
      pendingLabel="Updating..."
    >
      {failure && <FailureBanner {...failure} onDismiss={() => setFailure(undefined)} />}
      <Select
        label="Status"
        options={STATUSES}
        description={effectOf(redemption, form.values.status)}
        {...form.field('status')}
      />
      <TextField
        label="Order ID (Optional)"
        maxLength={120}
        autoComplete="off"
        {...form.field('orderId')}
      />
    </FormDialog>
  );
}
