import { formatPhone, normalizePhone, PHONE_INVALID } from '@regulars/domain/phone';
import { formatMoney } from '@regulars/domain/points';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { PhoneField } from '../../../loyalty/PhoneField/PhoneField';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';

interface CorrectPhoneDialogProps {
  award: { amount: number; phone: string };
  onSubmit: (phone: string) => void;
  onClose: () => void;
}

export function CorrectPhoneDialog({
  award,
  onSubmit,
  onClose,
}: CorrectPhoneDialogProps): ReactNode {
  const form = useForm({
    initialValues: { phone: formatPhone(award.phone) },
    onSubmit(values): Promise<SubmitResult<'phone'>> {
      const phone = normalizePhone(values.phone);
      if (phone) onSubmit(phone);
      return Promise.resolve(
        phone ? { ok: true } : { ok: false, errors: { phone: PHONE_INVALID } },
      );
    },
  });
  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Phone}
      title="Change the phone number"
      description={`The points for ${formatMoney(award.amount)} go to the member with this number.`}
      submitLabel="Send award"
    >
      <PhoneField label="Phone Number" {...form.field('phone')} />
    </FormDialog>
  );
}
