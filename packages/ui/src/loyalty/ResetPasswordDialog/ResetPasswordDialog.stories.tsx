import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ResetPasswordDialog } from './ResetPasswordDialog';

/**
 * Sets someone else's password: an owner's, a cashier's or an admin's. For one's own, use
 * ChangePasswordDialog.
 *
 * Keyboard: Enter submits, and Escape cancels.
 */
const meta = {
  title: 'Loyalty/ResetPasswordDialog',
  component: ResetPasswordDialog,
  parameters: { docs: { story: { inline: false, height: '30rem' } } },
  args: {
    name: 'Maya Okafor',
    consequence: 'They must sign in again.',
    onSubmit: fn(async () => ({ ok: true }) as const),
    onClose: fn(),
  },
} satisfies Meta<typeof ResetPasswordDialog>;

export default meta;

export const Playground: StoryObj<typeof meta> = {
  play: async ({ args, userEvent }) => {
    await userEvent.type(await screen.findByLabelText('New Password'), '12345678');
    await userEvent.type(screen.getByLabelText('Confirm New Password'), '12345678');
    await userEvent.click(screen.getByRole('button', { name: 'Reset Password' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith('12345678');
  },
};
