import { formErrorsOf } from '@regulars/domain/errors';
import { refundSchema, type Order } from '@regulars/domain/orders';
import { formatPoints } from '@regulars/domain/points';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { TextField } from '../../../primitives/TextField/TextField';
import { describeOrder } from './order-columns';

interface VoidDialogProps {
  order: Order;
  onVoid: (reason: string) => Promise<SubmitResult<'reason'>>;
  onClose: () => void;
}

export function VoidDialog({ order, onVoid, onClose }: VoidDialogProps): ReactNode {
  const form = useForm({
    initialValues: { reason: 'Mistyped amount' },
    validate: (draft) => formErrorsOf(refundSchema, draft),
    onSubmit: ({ reason }) => onVoid(reason),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      icon={Undo2}
      tone="critical"
      size="sm"
      title="Void this award?"
      description={`${describeOrder(order)}. This takes back ${formatPoints(order.pointsAwarded ?? 0)}; then you can enter the right amount.`}
      submitLabel="Void award"
      pendingLabel="Voiding..."
    >
      <TextField {...form.field('reason')} label="Reason" autoComplete="off" />
    </FormDialog>
  );
}
