import { Button, FormDialog, TextField, useForm, type SubmitResult } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const form = useForm({
    initialValues: { name: '' },
    validate: ({ name }) => ({ name: name.trim() ? undefined : 'Name is required' }),
    onSubmit: save,
  });
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Add group</Button>
      <FormDialog
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="Add group"
        form={form}
        submitLabel="Add"
      >
        <TextField label="Group name" {...form.field('name')} />
      </FormDialog>
    </>
  );
}
