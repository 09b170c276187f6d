import {
  accountDetailsSchema,
  newAccountSchema,
  validateAccountDetails,
  validateNewOwner,
  type AccountDetails,
  type NewOwner,
  type StoreOwner,
} from '@regulars/domain/accounts';
import type { StoreSummary } from '@regulars/domain/stores';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { TextField } from '../../../primitives/TextField/TextField';
import { AccountFields } from '../parts/AccountFields';
import { StorePicker } from '../parts/StorePicker';
import type { Source } from '../parts/deprecated-loaders';

interface OwnerFormProps<Fields> {
  onSubmit: (fields: Fields) => Promise<SubmitResult<keyof NewOwner>>;
  onClose: () => void;
}

interface WithStores {
  storeSource: Source<StoreSummary[]>;
}

export function AddOwnerDialog({
  storeId = '',
  storeSource,
  onSubmit,
  onClose,
}: OwnerFormProps<NewOwner> & WithStores & { storeId?: string }): ReactNode {
  const form = useForm({
    initialValues: { storeId, name: '', email: '', password: '' },
    validate: validateNewOwner,
    onSubmit: (draft) => onSubmit({ storeId: draft.storeId, ...newAccountSchema.parse(draft) }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      title="Add Store Owner"
      description="They sign in with this email and password, on the dashboard and on the kiosk."
      submitLabel="Create Owner"
      pendingLabel="Creating..."
    >
      <StorePicker label="Select Store" storeSource={storeSource} {...form.field('storeId')} />
      <AccountFields
        name={form.field('name')}
        email={form.field('email')}
        password={form.field('password')}
      />
    </FormDialog>
  );
}

export function EditOwnerDialog({
  owner,
  onSubmit,
  onClose,
}: OwnerFormProps<AccountDetails> & { owner: StoreOwner }): ReactNode {
  const form = useForm({
    initialValues: { name: owner.name, email: owner.email },
    validate: validateAccountDetails,
    onSubmit: (draft) => onSubmit(accountDetailsSchema.parse(draft)),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      title="Edit Store Owner"
      submitLabel="Save Changes"
      pendingLabel="Saving..."
    >
      <TextField
        label="Select Store"
        isDisabled
        value={owner.store?.name ?? owner.storeId}
        description="To move an owner, use Transfer on their card."
      />
      <AccountFields name={form.field('name')} email={form.field('email')} />
    </FormDialog>
  );
}

export function TransferOwnerDialog({
  owner,
  storeSource,
  onSubmit,
  onClose,
}: OwnerFormProps<string> & WithStores & { owner: StoreOwner }): ReactNode {
  const form = useForm({
    initialValues: { storeId: '' },
    validate: ({ storeId }) => (storeId ? {} : { storeId: 'Store is required' }),
    onSubmit: ({ storeId }) => onSubmit(storeId),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={ArrowLeftRight}
      title="Transfer Store Owner"
      description={`${owner.name} loses access to ${owner.store?.name ?? 'their store'} and must sign in again, on kiosks too.`}
      submitLabel="Transfer"
      pendingLabel="Transferring..."
    >
      <StorePicker
        label="Select New Store"
        exceptId={owner.storeId}
        storeSource={storeSource}
        {...form.field('storeId')}
      />
    </FormDialog>
  );
}
