import {
  MIN_PASSWORD_LENGTH,
  validatePasswordChange,
  type PasswordChange,
} from '@regulars/domain/accounts';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { passwordDialogMessages } from '../../messages/en/password-dialog';
import { useMessages } from '../../messages/use-messages';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { FormDialog } from '../../patterns/FormDialog/FormDialog';
import { Banner } from '../../primitives/Banner/Banner';
import { PasswordField } from '../../primitives/PasswordField/PasswordField';
import type { RootProps } from '../../theme/root-props';

export interface ChangePasswordDialogProps extends RootProps {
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
  ...root
}: ChangePasswordDialogProps): ReactNode {
  const texts = useMessages(passwordDialogMessages);
  const form = useForm({
    initialValues: { currentPassword: '', newPassword: '', confirmation: '' },
    validate: validatePasswordChange,
    onSubmit: ({ currentPassword, newPassword }) => onSubmit({ currentPassword, newPassword }),
  });

  return (
    <FormDialog
      {...root}
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={KeyRound}
      title={texts.change}
      description={texts.changeDescription}
      submitLabel={texts.change}
      pendingLabel={texts.changing}
    >
      {consequence && <Banner tone="caution">{consequence}</Banner>}
      <PasswordField label={texts.currentPassword} isRequired {...form.field('currentPassword')} />
      <PasswordField
        label={texts.newPassword}
        description={texts.lengthHint({ length: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        isRequired
        {...form.field('newPassword')}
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
