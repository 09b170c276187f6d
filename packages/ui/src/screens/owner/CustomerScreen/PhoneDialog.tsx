import type { Member, MemberChange } from '@regulars/domain/members';
import { normalizePhone, validatePhone } from '@regulars/domain/phone';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { PhoneField } from '../../../loyalty/PhoneField/PhoneField';
import { ownerCustomerMessages } from '../../../messages/en/staff/owner-customer';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { useToast } from '../../../primitives/Toast/ToastProvider';

interface PhoneDialogProps {
  member: Member;
  onEdit: (change: MemberChange) => Promise<SubmitResult<keyof MemberChange>>;
  onClose: () => void;
}

export function PhoneDialog({ member, onEdit, onClose }: PhoneDialogProps): ReactNode {
  const texts = useMessages(ownerCustomerMessages);
  const toast = useToast();
  const form = useForm({
    initialValues: { phoneNumber: '' },
    validate: ({ phoneNumber }) => ({
      phoneNumber:
        normalizePhone(phoneNumber) === member.phoneNumber
          ? texts.sameNumber
          : validatePhone(phoneNumber),
    }),
    onSubmit: onEdit,
    onSuccess: () => toast({ title: texts.phoneNumberChanged }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Phone}
      title={texts.changePhoneNumber}
      description={texts.changePhoneNumberDescription}
      submitLabel={texts.changeNumber}
      pendingLabel={texts.saving}
    >
      <PhoneField
        label={texts.newPhoneNumber}
        description={texts.newPhoneNumberDescription}
        isRequired
        {...form.field('phoneNumber')}
      />
    </FormDialog>
  );
}
