import {
  newAccountSchema,
  validateNewAccount,
  type NewAccount,
  type PasswordChange,
  type PlatformAdmin,
} from '@regulars/domain/accounts';
import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChangePasswordDialog } from '../../../loyalty/ChangePasswordDialog/ChangePasswordDialog';
import { ResetPasswordDialog } from '../../../loyalty/ResetPasswordDialog/ResetPasswordDialog';
import { adminAdminsMessages } from '../../../messages/en/staff/admin-admins';
import { useMessages } from '../../../messages/use-messages';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { AccountFields } from '../parts/AccountFields';
import { useAnnounce } from '../parts/use-announce';

export interface AdminActions {
  onCreate: (admin: NewAccount) => Promise<SubmitResult<keyof NewAccount>>;
  onResetPassword: (id: string, password: string) => Promise<SubmitResult<keyof NewAccount>>;
  /** Without it, nobody can be removed. */
  onRemove?: (id: string) => Promise<SubmitResult>;
  /** Without it, the page does not offer to change one's own password. */
  onChangePassword?: (change: PasswordChange) => Promise<SubmitResult<keyof PasswordChange>>;
}

export type AdminDialog =
  | { kind: 'add' | 'change-password' }
  | { kind: 'reset' | 'remove'; admin: PlatformAdmin; isSelf: boolean };

interface AdminDialogsProps {
  dialog: AdminDialog;
  actions: AdminActions;
  onClose: () => void;
}

/** Whichever dialog of the administrators page is open. */
export function AdminDialogs({ dialog, actions, onClose }: AdminDialogsProps): ReactNode {
  const texts = useMessages(adminAdminsMessages);
  const { onCreate, onResetPassword, onRemove, onChangePassword } = actions;
  const announce = useAnnounce();

  switch (dialog.kind) {
    case 'add':
      return (
        <AddAdminDialog
          onSubmit={(admin) => announce(texts.administratorCreated, onCreate(admin))}
          onClose={onClose}
        />
      );
    case 'change-password':
      return (
        onChangePassword && (
          <ChangePasswordDialog
            onSubmit={(change) => announce(texts.passwordChanged, onChangePassword(change))}
            onClose={onClose}
          />
        )
      );
    case 'reset':
      return (
        <ResetPasswordDialog
          name={dialog.admin.name}
          consequence={texts.mustSignInAgain({ isSelf: dialog.isSelf })}
          onSubmit={(password) =>
            announce(texts.passwordUpdated, onResetPassword(dialog.admin.id, password))
          }
          onClose={onClose}
        />
      );
    case 'remove':
      return (
        onRemove && (
          <ConfirmDialog
            isOpen
            onOpenChange={onClose}
            tone="critical"
            icon={UserMinus}
            title={texts.removeAdministrator}
            description={
              dialog.isSelf
                ? texts.removeSelfQuestion
                : texts.removeQuestion({ name: dialog.admin.name })
            }
            confirmLabel={texts.remove}
            pendingLabel={texts.removing}
            onConfirm={() => announce(texts.administratorRemoved, onRemove(dialog.admin.id))}
          />
        )
      );
  }
}

function AddAdminDialog({
  onSubmit,
  onClose,
}: {
  onSubmit: AdminActions['onCreate'];
  onClose: () => void;
}): ReactNode {
  const texts = useMessages(adminAdminsMessages);
  const form = useForm({
    initialValues: { name: '', email: '', password: '' },
    validate: validateNewAccount,
    onSubmit: (draft) => onSubmit(newAccountSchema.parse(draft)),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      title={texts.addAdministrator}
      description={texts.addAdministratorDescription}
      submitLabel={texts.createAdministrator}
      pendingLabel={texts.creating}
    >
      <AccountFields
        name={form.field('name')}
        email={form.field('email')}
        password={form.field('password')}
      />
    </FormDialog>
  );
}
