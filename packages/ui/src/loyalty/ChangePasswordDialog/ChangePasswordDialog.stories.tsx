import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { accepts, refuses } from '../../fixtures/outcomes';
import { ChangePasswordDialog } from './ChangePasswordDialog';

const errors = { currentPassword: 'That is not your current password.' };

/**
 * For changing one's own password, which takes the current one.
 *
 * **Keyboard:** Enter submits and Escape cancels.
 */
const meta = {
  title: 'Loyalty/ChangePasswordDialog',
  component: ChangePasswordDialog,
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
  args: { onSubmit: accepts(), onClose: fn() },
} satisfies Meta<typeof ChangePasswordDialog>;

export default meta;
type Story = StoryObj<typeof ChangePasswordDialog>;

export const Playground: Story = {};

export const WrongCurrentPassword: Story = {
  args: { onSubmit: refuses(errors) },
  play: async ({ args, userEvent }) => {
    const current = await screen.findByLabelText(/^Current Password/);
    await userEvent.type(current, 'soy milk');
    await userEvent.type(screen.getByLabelText(/^New Password/), 'oat milk');
    await userEvent.type(screen.getByLabelText(/^Confirm New Password/), 'oat milk');
    await userEvent.click(screen.getByRole('button', { name: 'Change Password' }));
    await expect(args.onSubmit).toHaveBeenCalledWith({
      currentPassword: 'soy milk',
      newPassword: 'oat milk',
    });
    await waitFor(() => expect(current).toHaveFocus());
    await expect(current).toHaveAccessibleDescription(errors.currentPassword);
  },
};
