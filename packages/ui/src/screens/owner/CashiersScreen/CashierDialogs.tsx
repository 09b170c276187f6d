import {
  MIN_PASSWORD_LENGTH,
  validateAccountDetails,
  validateNewAccount,
  type AccountDetails,
  type NewAccount,
} from '@regulars/domain/accounts';
import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerCashiersMessages } from '../../../messages/en/staff/owner-cashiers';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm, type FieldBinding } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { TextField } from '../../../primitives/TextField/TextField';

interface CashierFormProps<Fields> {
  onSubmit: (fields: Fields) => Promise<SubmitResult<keyof Fields & string>>;
  onClose: () => void;
}

function DetailFields({
  name,
  email,
}: Record<keyof AccountDetails, FieldBinding<string>>): ReactNode {
  const texts = useMessages(ownerCashiersMessages);
  return (
    <>
      <TextField label={texts.name} autoComplete="off" isRequired {...name} />
      <TextField label={texts.email} type="email" autoComplete="off" isRequired {...email} />
    </>
  );
}

export function AddCashierDialog({
  tillAddress,
  onSubmit,
  onClose,
}: CashierFormProps<NewAccount> & { tillAddress: string }): ReactNode {
  const texts = useMessages(ownerCashiersMessages);
  const form = useForm({
    initialValues: { name: '', email: '', password: '' },
    validate: validateNewAccount,
    onSubmit,
  });
  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={IdCard}
      title={texts.addCashier}
      description={texts.theySignInAt({ tillAddress })}
      submitLabel={texts.createCashier}
      pendingLabel={texts.creating}
    >
      <DetailFields name={form.field('name')} email={form.field('email')} />
      <PasswordField
        label={texts.password}
        description={texts.passwordDescription({ length: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        isRequired
        {...form.field('password')}
      />
    </FormDialog>
  );
}

export function EditCashierDialog({
  cashier: { name, email },
  onSubmit,
  onClose,
}: CashierFormProps<AccountDetails> & { cashier: AccountDetails }): ReactNode {
  const texts = useMessages(ownerCashiersMessages);
  const form = useForm({
    initialValues: { name, email },
    validate: validateAccountDetails,
    onSubmit,
  });
  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={IdCard}
      title={texts.editCashier}
      submitLabel={texts.save}
      pendingLabel={texts.saving}
    >
      <DetailFields name={form.field('name')} email={form.field('email')} />
    </FormDialog>
  );
}
