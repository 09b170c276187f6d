import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { accepts } from '../../fixtures/outcomes';
import { ResetPasswordDialog } from './ResetPasswordDialog';

/**
 * For an admin or an owner who sets someone else's password.
 *
 * **Keyboard:** Enter submits and Escape cancels.
 */
const meta = {
  title: 'Loyalty/ResetPasswordDialog',
  component: ResetPasswordDialog,
  parameters: { docs: { story: { inline: false, height: '30rem' } } },
  args: {
    name: 'Theo Park',
    consequence: 'They will be signed out of every till.',
    onSubmit: accepts(),
    onClose: fn(),
  },
} satisfies Meta<typeof ResetPasswordDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const NeedsAMatch: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.type(await screen.findByLabelText(/^New Password/), 'oat milk');
    await userEvent.type(screen.getByLabelText(/^Confirm New Password/), 'oat mil');
    const submit = screen.getByRole('button', { name: 'Reset Password' });
    await userEvent.click(submit);
    await screen.findByText('Passwords do not match.');
    await expect(args.onSubmit).not.toHaveBeenCalled();

    await userEvent.type(screen.getByLabelText(/^Confirm New Password/), 'k');
    await userEvent.click(submit);
    await expect(args.onSubmit).toHaveBeenCalledWith('oat milk');
    await waitFor(() => expect(args.onClose).toHaveBeenCalled());
  },
};
