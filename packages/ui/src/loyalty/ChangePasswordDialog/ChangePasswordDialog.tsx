import {
  MIN_PASSWORD_LENGTH,
  validatePasswordChange,
  type PasswordChange,
} from '@regulars/domain/accounts';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { FormDialog } from '../../patterns/FormDialog/FormDialog';
import { Banner } from '../../primitives/Banner/Banner';
import { PasswordField } from '../../primitives/PasswordField/PasswordField';

export interface ChangePasswordDialogProps {
  /** A refusal keeps the dialog open and shows why. */
  onSubmit: (change: PasswordChange) => Promise<SubmitResult<keyof PasswordChange>>;
  /** What else it does, such as signing kiosks out. */
  consequence?: string;
  /** Called once it is accepted or canceled. */
  onClose: () => void;
}

/** Changes the password of whoever is signed in. Open while it is rendered. */
export function ChangePasswordDialog({
  consequence,
  onSubmit,
  onClose,
}: ChangePasswordDialogProps): ReactNode {
  const form = useForm({
    initialValues: { currentPassword: '', newPassword: '', confirmation: '' },
    validate: validatePasswordChange,
    onSubmit: ({ currentPassword, newPassword }) => onSubmit({ currentPassword, newPassword }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={KeyRound}
      title="Change Password"
      description="You stay signed in here, and are signed out everywhere else."
      submitLabel="Change Password"
      pendingLabel="Changing..."
    >
      {consequence && <Banner tone="caution">{consequence}</Banner>}
      <PasswordField label="Current Password" isRequired {...form.field('currentPassword')} />
      <PasswordField
        label="New Password"
        description={`Use ${MIN_PASSWORD_LENGTH} or more characters.`}
        autoComplete="new-password"
        isRequired
        {...form.field('newPassword')}
      />
      <PasswordField
        label="Confirm New Password"
        autoComplete="new-password"
        isRequired
        {...form.field('confirmation')}
      />
    </FormDialog>
  );
}
