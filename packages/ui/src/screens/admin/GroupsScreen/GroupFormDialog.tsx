import {
  validateStoreGroup,
  type StoreGroup,
  type StoreGroupFields,
  type StoreSummary,
} from '@regulars/domain/stores';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { TextField } from '../../../primitives/TextField/TextField';
import { useSource, type Source } from '../parts/deprecated-loaders';
import { StoreChecklist } from './StoreChecklist';

interface GroupFormDialogProps {
  /** Left out for a new group. */
  group?: StoreGroup;
  storeSource: Source<StoreSummary[]>;
  onSubmit: (fields: StoreGroupFields) => Promise<SubmitResult<'name'>>;
  onClose: () => void;
}

export function GroupFormDialog({
  group,
  storeSource,
  onSubmit,
  onClose,
}: GroupFormDialogProps): ReactNode {
  const stores = useSource(storeSource);
  // A store may have been deleted since the group was listed, and could not be unticked.
  const known =
    stores.value.status === 'ready' ? new Set(stores.value.data.map(({ id }) => id)) : undefined;
  const existing = (ids: string[]): string[] => ids.filter((id) => known?.has(id) ?? true);
  const form = useForm({
    initialValues: { name: group?.name ?? '', storeIds: group?.stores.map(({ id }) => id) ?? [] },
    validate: validateStoreGroup,
    onSubmit: ({ name, storeIds }) => onSubmit({ name: name.trim(), storeIds: existing(storeIds) }),
  });

  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      title={group ? 'Edit Group' : 'Add Group'}
      submitLabel={group ? 'Save Changes' : 'Create Group'}
      pendingLabel="Saving..."
    >
      <TextField label="Group Name" isRequired autoComplete="off" {...form.field('name')} />
      <Loaded
        {...stores}
        errorTitle="The stores could not be loaded"
        skeleton={<Skeleton variant="block" height="20.5rem" />}
      >
        {(all) => (
          <StoreChecklist
            stores={all}
            selectedIds={existing(form.values.storeIds)}
            onChange={(ids) => form.setValue('storeIds', ids)}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
