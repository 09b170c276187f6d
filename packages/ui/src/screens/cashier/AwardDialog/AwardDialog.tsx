import { DEFAULT_PAYMENT_REFERENCE } from '@regulars/domain/orders';
import { formatMoney, parseAmount } from '@regulars/domain/points';
import { CircleAlert, Coins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { FormErrors, SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { Banner } from '../../../primitives/Banner/Banner';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { TextField } from '../../../primitives/TextField/TextField';
import { CustomerSummary } from '../CustomerSummary/CustomerSummary';
import { PointsPreview } from './PointsPreview';

export interface AwardCustomer {
  /** Missing while the till is offline. */
  name?: string;
  phoneNumber: string;
  pointsBalance?: number | null;
  multiplier?: number | null;
}

export interface AwardDraft {
  /** Dollars. */
  amount: number;
  paymentReference: string;
}

export interface AwardDialogProps {
  customer: AwardCustomer;
  /** Left out when the store's rate could not be loaded. */
  pointsPerDollar?: number;
  /** Asks once more before awarding more than this many dollars. */
  confirmAbove?: number;
  /** Shown above the amount, for something that the cashier should know first. */
  warning?: string;
  onAward: (draft: AwardDraft) => Promise<SubmitResult>;
  /** Called on Cancel, and once the form is accepted. */
  onClose: () => void;
}

function validateAmount({ amount }: { amount: string }): FormErrors<'amount'> {
  const parsed = parseAmount(amount);
  return parsed.ok ? {} : { amount: parsed.message };
}

export function AwardDialog({
  customer,
  pointsPerDollar,
  confirmAbove = Infinity,
  warning,
  onAward,
  onClose,
}: AwardDialogProps): ReactNode {
  const [question, setQuestion] = useState<{ answer: (isSure: boolean) => void }>();

  async function isSureOf(amount: number): Promise<boolean> {
    if (amount <= confirmAbove) return true;
    const isSure = await new Promise<boolean>((answer) => setQuestion({ answer }));
    setQuestion(undefined);
    return isSure;
  }

  const form = useForm({
    initialValues: { amount: '', paymentReference: DEFAULT_PAYMENT_REFERENCE },
    validate: validateAmount,
    async onSubmit(values): Promise<SubmitResult<'amount'>> {
      const amount = Number(values.amount);
      if (!(await isSureOf(amount))) return { ok: false, errors: { amount: 'Check the amount' } };
      const paymentReference = values.paymentReference.trim() || DEFAULT_PAYMENT_REFERENCE;
      return onAward({ amount, paymentReference });
    },
  });
  const isPositive = Number(form.values.amount) > 0;

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      icon={Coins}
      title="Award Points Manually"
      submitLabel="Award Points"
      pendingLabel="Awarding..."
      isSubmitDisabled={!isPositive}
    >
      <CustomerSummary
        name={customer.name}
        phone={customer.phoneNumber}
        points={customer.pointsBalance}
      />
      {warning && <Banner tone="caution">{warning}</Banner>}
      <MoneyField
        {...form.field('amount')}
        label="Purchase Amount ($)"
        size="lg"
        onKeyDown={({ key }) => {
          // The disabled button swallows Enter, which would leave the cashier without a reason.
          if (key === 'Enter' && !isPositive) void form.submit();
        }}
      />
      <PointsPreview
        amount={form.values.amount}
        pointsPerDollar={pointsPerDollar}
        multiplier={customer.multiplier ?? 1}
      />
      <TextField
        {...form.field('paymentReference')}
        label="Payment Reference (Optional)"
        autoComplete="off"
      />
      <ConfirmDialog
        isOpen={question !== undefined}
        onOpenChange={() => question?.answer(false)}
        icon={CircleAlert}
        tone="caution"
        title={`Is ${formatMoney(Number(form.values.amount))} right?`}
        description="That is a large purchase. Check it against the receipt."
        cancelLabel="Change amount"
        confirmLabel="Yes, award it"
        onConfirm={() => question?.answer(true)}
      />
    </FormDialog>
  );
}
