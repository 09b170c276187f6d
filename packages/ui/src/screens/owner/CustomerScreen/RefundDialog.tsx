import { formErrorsOf } from '@regulars/domain/errors';
import { refundSchema, type Order, type Refund } from '@regulars/domain/orders';
import { formatMoney, parseAmount } from '@regulars/domain/points';
import { formatDate } from '@regulars/domain/time';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { TextField } from '../../../primitives/TextField/TextField';
import { useToast } from '../../../primitives/Toast/ToastProvider';

interface RefundDialogProps {
  order: Order;
  timeZone: string | undefined;
  onRefund: (refund: Refund) => Promise<SubmitResult<keyof Refund>>;
  onClose: () => void;
}

export function remainingCents({ amount, refundedAmount }: Order): number {
  return Math.round((amount - (refundedAmount ?? 0)) * 100);
}

function validateAmount(amount: string, maxCents: number): string | undefined {
  const parsed = parseAmount(amount);
  if (!parsed.ok) return parsed.message;
  return parsed.cents > maxCents
    ? `Only ${formatMoney(maxCents / 100)} is left to refund`
    : undefined;
}

export function RefundDialog({ order, timeZone, onRefund, onClose }: RefundDialogProps): ReactNode {
  const toast = useToast();
  const maxCents = remainingCents(order);
  const form = useForm({
    initialValues: { amount: (maxCents / 100).toFixed(2), reason: '' },
    validate: ({ amount, reason }) => ({
      ...formErrorsOf(refundSchema, { reason }),
      amount: validateAmount(amount, maxCents),
    }),
    onSubmit: ({ amount, reason }) => onRefund({ amount: Number(amount), reason }),
    onSuccess: ({ amount }) =>
      toast({ title: `Refund of ${formatMoney(Number(amount))} recorded` }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Undo2}
      title="Refund order"
      description={`Takes back the points for the ${formatMoney(order.amount)} order of ${formatDate(order.createdAt, timeZone)}. Return the money at your register.`}
      submitLabel="Record refund"
      pendingLabel="Recording..."
    >
      <MoneyField
        label="Amount"
        description={`Up to ${formatMoney(maxCents / 100)}`}
        isRequired
        {...form.field('amount')}
      />
      <TextField label="Reason" placeholder="Returned item" isRequired {...form.field('reason')} />
    </FormDialog>
  );
}
