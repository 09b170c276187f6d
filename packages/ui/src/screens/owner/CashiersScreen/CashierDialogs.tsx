import {
  MIN_PASSWORD_LENGTH,
  validateAccountDetails,
  validateNewAccount,
  type AccountDetails,
  type NewAccount,
} from '@regulars/domain/accounts';
import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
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
  return (
    <>
      <TextField label="Name" autoComplete="off" isRequired {...name} />
      <TextField label="Email" type="email" autoComplete="off" isRequired {...email} />
    </>
  );
}

export function AddCashierDialog({
  tillAddress,
  onSubmit,
  onClose,
}: CashierFormProps<NewAccount> & { tillAddress: string }): ReactNode {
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
      title="Add Cashier"
      description={`They sign in at ${tillAddress}`}
      submitLabel="Create Cashier"
      pendingLabel="Creating..."
    >
      <DetailFields name={form.field('name')} email={form.field('email')} />
      <PasswordField
        label="Password"
        description={`Use ${MIN_PASSWORD_LENGTH} or more characters, and tell them yourself: no email is sent.`}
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
      title="Edit Cashier"
      submitLabel="Save"
      pendingLabel="Saving..."
    >
      <DetailFields name={form.field('name')} email={form.field('email')} />
    </FormDialog>
  );
}
