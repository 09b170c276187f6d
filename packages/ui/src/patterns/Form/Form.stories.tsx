import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { accepts, refuses } from '../../fixtures/outcomes';
import { Button } from '../../primitives/Button/Button';
import { TextField } from '../../primitives/TextField/TextField';
import { Form } from './Form';
import type { SubmitResult } from './submit-result';
import { useForm } from './use-form';

interface ExampleProps {
  onSubmit: (values: { name: string; email: string }) => Promise<SubmitResult<string>>;
}

function Example({ onSubmit }: ExampleProps) {
  const form = useForm({
    initialValues: { name: 'Dana Whitfield', email: '' },
    validate: ({ email }) => (email ? {} : { email: 'Email is required' }),
    onSubmit,
  });
  return (
    <Form form={form} style={{ maxWidth: '24rem' }}>
      <TextField label="Name" {...form.field('name')} />
      <TextField label="Email" {...form.field('email')} />
      <Button type="submit" isPending={form.isPending}>
        Save
      </Button>
    </Form>
  );
}

/**
 * `useForm` holds the draft, runs a validator, puts the server's refusals on their fields and
 * blocks a second submit. `Form` renders it.
 *
 * ```tsx
 * const form = useForm({ initialValues: { email: '' }, validate, onSubmit });
 *
 * <Form form={form}>
 *   <TextField label="Email" {...form.field('email')} />
 *   <Button type="submit" isPending={form.isPending}>Save</Button>
 * </Form>
 * ```
 *
 * **Keyboard:** Enter submits, and focus moves to the first field with an error.
 */
const meta = {
  title: 'Patterns/Form',
  render: (args) => <Example {...args} />,
  subcomponents: { Form },
  args: { onSubmit: accepts() },
} satisfies Meta<ExampleProps>;

export default meta;
type Story = StoryObj<ExampleProps>;

export const Playground: Story = {};

export const Validates: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const email = canvas.getByLabelText('Email');
    await userEvent.click(canvas.getByRole('button', { name: 'Save' }));
    await waitFor(() => expect(email).toHaveFocus());
    await expect(email).toHaveAccessibleDescription('Email is required');
    await expect(args.onSubmit).not.toHaveBeenCalled();

    await userEvent.keyboard('d@example.com');
    await expect(email).toBeValid();
    await userEvent.keyboard('{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      name: 'Dana Whitfield',
      email: 'd@example.com',
    });
  },
};

export const RefusedField: Story = {
  args: { onSubmit: refuses({ name: 'That name is taken' }) },
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Email'), 'd@example.com{Enter}');
    await waitFor(() => expect(canvas.getByLabelText('Name')).toHaveFocus());
    await expect(canvas.getByLabelText('Email')).toHaveValue('d@example.com');
  },
};

/** A refusal that names no field of this form is shown at the top rather than lost. */
export const RefusedElsewhere: Story = {
  args: { onSubmit: refuses({ storeId: 'That store has been deleted' }) },
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Email'), 'd@example.com{Enter}');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('That store has been deleted');
  },
};

export const SubmitsOnce: Story = {
  args: { onSubmit: fn(() => new Promise<never>(() => undefined)) },
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Email'), 'd@example.com{Enter}{Enter}');
    canvasElement.querySelector('form')?.requestSubmit();
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};
