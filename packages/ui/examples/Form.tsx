import { Button, Form, TextField, useForm, type SubmitResult } from '@regulars/ui';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const form = useForm({
    initialValues: { name: '' },
    validate: ({ name }) => ({ name: name.trim() ? undefined : 'Name is required' }),
    onSubmit: save,
  });
  return (
    <Form form={form}>
      <TextField label="Reward name" {...form.field('name')} />
      <Button type="submit" isPending={form.isPending}>
        Save
      </Button>
    </Form>
  );
}
