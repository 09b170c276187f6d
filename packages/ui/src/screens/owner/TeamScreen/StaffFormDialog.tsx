import { MIN_PASSWORD_LENGTH, type NewStaff, type Staff } from '@regulars/domain/accounts';
import { validateStaff } from '@regulars/domain/internal';
import { IdCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { MultiSelect } from '../../../primitives/MultiSelect/MultiSelect';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';
import { ROLE_LABELS, type StaffPlaces } from './staff-actions';

interface StaffFormDialogProps {
  /** Left out for someone new. */
  staff?: Staff;
  places: StaffPlaces;
  onSubmit: (fields: NewStaff) => Promise<SubmitResult<keyof NewStaff>>;
  onClose: () => void;
}

type Draft = Required<NewStaff> & { access: 'invite' | 'password' };

const ROLES = [
  { value: 'cashier', label: ROLE_LABELS.cashier, description: 'Works the till.' },
  {
    value: 'manager',
    label: ROLE_LABELS.manager,
    description: 'Uses your pages, except the rules, other managers, import, export and erasing.',
  },
] as const;

const WAYS_IN = [
  { value: 'invite', label: 'Invite them to choose a password' },
  { value: 'password', label: 'Set a password myself' },
] as const;

function fieldsOf({ access, password, ...fields }: Draft): NewStaff {
  return access === 'password' ? { ...fields, password } : fields;
}

export function StaffFormDialog({
  staff,
  places,
  onSubmit,
  onClose,
}: StaffFormDialogProps): ReactNode {
  const [here] = useState([places.currentId]);
  const { name = '', email = '', role = 'cashier', storeIds = here } = staff ?? {};
  const form = useForm<Draft>({
    initialValues: { name, email, role, storeIds, access: 'invite', password: '' },
    validate: (draft) => validateStaff(fieldsOf(draft)),
    onSubmit: (draft) => onSubmit(fieldsOf(draft)),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      icon={IdCard}
      title={staff ? `Edit ${staff.name}` : 'Add Person'}
      submitLabel={staff ? 'Save' : 'Add to Team'}
      pendingLabel="Saving..."
    >
      <TextField label="Name" autoComplete="off" isRequired {...form.field('name')} />
      <TextField
        label="Email"
        type="email"
        autoComplete="off"
        isRequired
        {...form.field('email')}
      />
      {places.mayAddManagers && <RadioGroup label="Role" options={ROLES} {...form.field('role')} />}
      {places.stores.length > 1 && (
        <MultiSelect
          label="Locations"
          isRequired
          options={places.stores.map(({ id, name: label }) => ({ value: id, label }))}
          {...form.field('storeIds')}
        />
      )}
      {!staff && <RadioGroup label="Signing in" options={WAYS_IN} {...form.field('access')} />}
      {form.values.access === 'password' && (
        <PasswordField
          label="Password"
          description={`Use ${MIN_PASSWORD_LENGTH} or more characters, and tell them yourself.`}
          autoComplete="new-password"
          isRequired
          {...form.field('password')}
        />
      )}
    </FormDialog>
  );
}
