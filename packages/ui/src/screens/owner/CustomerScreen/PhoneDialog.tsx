import type { Member, MemberChange } from '@regulars/domain/members';
import { normalizePhone, validatePhone } from '@regulars/domain/phone';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { PhoneField } from '../../../loyalty/PhoneField/PhoneField';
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
  const toast = useToast();
  const form = useForm({
    initialValues: { phoneNumber: '' },
    validate: ({ phoneNumber }) => ({
      phoneNumber:
        normalizePhone(phoneNumber) === member.phoneNumber
          ? 'That is their current number'
          : validatePhone(phoneNumber),
    }),
    onSubmit: onEdit,
    onSuccess: () => toast({ title: 'Phone number changed' }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Phone}
      title="Change phone number"
      description="Their points and history come along. The old number stops working at the kiosk."
      submitLabel="Change number"
      pendingLabel="Saving..."
    >
      <PhoneField
        label="New phone number"
        description="They get no texts on this number until they agree at the kiosk."
        isRequired
        {...form.field('phoneNumber')}
      />
    </FormDialog>
  );
}
