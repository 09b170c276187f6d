import { validateProfile, type ProfileDraft } from '@regulars/domain/customers';
import { formatPhone } from '@regulars/domain/phone';
import type { PlainDate } from '@regulars/domain/time';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { BirthdayField } from '../../../loyalty/BirthdayField/BirthdayField';
import { cashierEnrollCustomerMessages } from '../../../messages/en/staff/cashier-enroll-customer';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { TextField } from '../../../primitives/TextField/TextField';

export interface EnrollCustomerDialogProps {
  phone: string;
  today: PlainDate;
  /** Whether the form asks for a referral code. Defaults to true. */
  isReferralEnabled?: boolean;
  onEnroll: (profile: ProfileDraft) => Promise<SubmitResult<keyof ProfileDraft>>;
  /** Called on Cancel, and once the form is accepted. */
  onClose: () => void;
}

export function EnrollCustomerDialog({
  phone,
  today,
  isReferralEnabled = true,
  onEnroll,
  onClose,
}: EnrollCustomerDialogProps): ReactNode {
  const texts = useMessages(cashierEnrollCustomerMessages);
  const form = useForm<ProfileDraft>({
    initialValues: { name: '', birthday: '', referralCode: '' },
    validate: (draft) => validateProfile(draft, today),
    onSubmit: onEnroll,
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      icon={UserPlus}
      size="sm"
      title={texts.enrollANewMember}
      description={texts.enrollANewMemberDescription({ phone: formatPhone(phone) })}
      submitLabel={texts.enroll}
      pendingLabel={texts.enrolling}
    >
      <TextField
        {...form.field('name')}
        label={texts.name}
        size="lg"
        autoComplete="off"
        isRequired
      />
      <BirthdayField {...form.field('birthday')} label={texts.birthdayOptional} today={today} />
      {isReferralEnabled && (
        <TextField
          {...form.field('referralCode')}
          label={texts.referralCodeOptional}
          autoComplete="off"
        />
      )}
    </FormDialog>
  );
}
