import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ChangePasswordDialog } from './ChangePasswordDialog';

/**
 * Changes the password of whoever is signed in, after asking for the current one.
 *
 * Keyboard: Enter submits, and Escape cancels.
 */
const meta = {
  title: 'Loyalty/ChangePasswordDialog',
  component: ChangePasswordDialog,
  parameters: { docs: { story: { inline: false, height: '34rem' } } },
  args: { onSubmit: fn(async () => ({ ok: true }) as const), onClose: fn() },
} satisfies Meta<typeof ChangePasswordDialog>;

export default meta;

export const Playground: StoryObj<typeof meta> = {
  play: async ({ args, userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Current Password'), 'old');
    await userEvent.type(screen.getByLabelText('New Password'), '12345678');
    await userEvent.type(screen.getByLabelText('Confirm New Password'), '12345678');
    await userEvent.click(screen.getByRole('button', { name: 'Change Password' }));
    await expect(args.onSubmit).toHaveBeenLastCalledWith({
      currentPassword: 'old',
      newPassword: '12345678',
    });
  },
};
