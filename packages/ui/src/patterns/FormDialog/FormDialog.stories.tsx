import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, screen, waitFor } from 'storybook/test';
import { accepts, refuses } from '../../fixtures/outcomes';
import { Button } from '../../primitives/Button/Button';
import { TextField } from '../../primitives/TextField/TextField';
import type { SubmitResult } from '../Form/submit-result';
import { useForm } from '../Form/use-form';
import { FormDialog } from './FormDialog';

interface ExampleProps {
  onSubmit: (values: { name: string }) => Promise<SubmitResult<'name'>>;
}

function Example({ onSubmit }: ExampleProps) {
  const [isOpen, setIsOpen] = useState(true);
  const form = useForm({ initialValues: { name: '' }, onSubmit });
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Add Group</Button>
      <FormDialog
        form={form}
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="New group"
        submitLabel="Save"
        pendingLabel="Saving..."
      >
        <TextField label="Group Name" {...form.field('name')} />
      </FormDialog>
    </>
  );
}

/**
 * A `useForm` form in a dialog, for adding or editing one thing. It closes when the form is
 * accepted and stays open, draft intact, when it is refused.
 *
 * **Keyboard:** focus starts on the first field, Enter submits and Escape cancels.
 */
const meta = {
  title: 'Patterns/FormDialog',
  render: (args) => <Example {...args} />,
  subcomponents: { FormDialog },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  args: { onSubmit: accepts() },
} satisfies Meta<ExampleProps>;

export default meta;
type Story = StoryObj<ExampleProps>;

export const Playground: Story = {};

export const ClosesAndResets: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Group Name'), 'Downtown{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({ name: 'Downtown' });
    await userEvent.click(await canvas.findByRole('button', { name: 'Add Group' }));
    await expect(await screen.findByLabelText('Group Name')).toHaveValue('');
  },
};

export const Refused: Story = {
  args: {
    onSubmit: refuses({ general: 'Network Error' }),
  },
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Group Name'), 'Downtown');
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await expect(await screen.findByRole('alert')).toHaveTextContent('Network Error');
    await expect(screen.getByLabelText('Group Name')).toHaveValue('Downtown');
  },
};

export const PressOutsideKeepsADraft: Story = {
  play: async ({ userEvent }) => {
    const backdrop = (await screen.findByRole('dialog')).parentElement ?? document.body;
    const name = screen.getByLabelText('Group Name');
    await userEvent.type(name, 'Downtown');
    await userEvent.click(backdrop);
    await expect(name).toBeInTheDocument();

    await userEvent.clear(name);
    await userEvent.click(backdrop);
    await waitFor(() => expect(name).not.toBeInTheDocument());
  },
};
