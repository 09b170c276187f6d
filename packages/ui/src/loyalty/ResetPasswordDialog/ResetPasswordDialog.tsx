import { MIN_PASSWORD_LENGTH, validatePasswordReset } from '@regulars/domain/accounts';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { FormDialog } from '../../patterns/FormDialog/FormDialog';
import { PasswordField } from '../../primitives/PasswordField/PasswordField';

export interface ResetPasswordDialogProps {
  /** Whose password it is. */
  name: string;
  /** What else happens, such as being signed out. */
  consequence?: string;
  /** A refusal keeps the dialog open and shows why. */
  onSubmit: (password: string) => Promise<SubmitResult<'password'>>;
  /** Called once it is accepted or canceled. */
  onClose: () => void;
}

/** Sets someone's password without asking for the old one. Open while it is rendered. */
export function ResetPasswordDialog({
  name,
  consequence = '',
  onSubmit,
  onClose,
}: ResetPasswordDialogProps): ReactNode {
  const form = useForm({
    initialValues: { password: '', confirmation: '' },
    validate: validatePasswordReset,
    onSubmit: ({ password }) => onSubmit(password),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={KeyRound}
      title="Reset Password"
      description={`Set a new password for ${name}. ${consequence}`}
      submitLabel="Reset Password"
      pendingLabel="Resetting..."
    >
      <PasswordField
        label="New Password"
        description={`Use ${MIN_PASSWORD_LENGTH} or more characters.`}
        autoComplete="new-password"
        isRequired
        {...form.field('password')}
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
