import { MIN_PASSWORD_LENGTH, validatePasswordReset } from '@regulars/domain/accounts';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { passwordDialogMessages } from '../../messages/en/password-dialog';
import { useMessages } from '../../messages/use-messages';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { FormDialog } from '../../patterns/FormDialog/FormDialog';
import { PasswordField } from '../../primitives/PasswordField/PasswordField';
import type { RootProps } from '../../theme/root-props';

export interface ResetPasswordDialogProps extends RootProps {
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
  ...root
}: ResetPasswordDialogProps): ReactNode {
  const texts = useMessages(passwordDialogMessages);
  const form = useForm({
    initialValues: { password: '', confirmation: '' },
    validate: validatePasswordReset,
    onSubmit: ({ password }) => onSubmit(password),
  });

  return (
    <FormDialog
      {...root}
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={KeyRound}
      title={texts.reset}
      description={`${texts.resetDescription({ name })} ${consequence}`}
      submitLabel={texts.reset}
      pendingLabel={texts.resetting}
    >
      <PasswordField
        label={texts.newPassword}
        description={texts.lengthHint({ length: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        isRequired
        {...form.field('password')}
      />
      <PasswordField
        label={texts.confirmation}
        autoComplete="new-password"
        isRequired
        {...form.field('confirmation')}
      />
    </FormDialog>
  );
}
