import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { accepts, failed, loading, ready } from '../../../fixtures/outcomes';
import { SetPasswordScreen } from './SetPasswordScreen';

/** Where an invitation or a reset link leads. */
const meta = {
  title: 'Screens/Sign-in/Set Password',
  component: SetPasswordScreen,
  args: {
    link: ready({ purpose: 'invitation', name: 'Ida Nakamura', email: 'ida@juniper.example' }),
    loginHref: '/auth/dashboard',
    forgotHref: '/auth/forgot-password',
    onSubmit: accepts(),
    onRetry: fn(),
  },
} satisfies Meta<typeof SetPasswordScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Invitation: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('New Password'), 'oat flat white');
    await userEvent.type(canvas.getByLabelText('Confirm Password'), 'oat flat whit{Enter}');
    await expect(await canvas.findByText('Passwords do not match.')).toBeVisible();
    await userEvent.type(canvas.getByLabelText('Confirm Password'), 'e{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith('oat flat white');
    await expect(args.onSubmit).toHaveBeenCalledTimes(1);
  },
};
export const NoLongerWorks: Story = { args: { link: ready(null) } };
export const Loading: Story = { args: { link: loading } };
export const Failed: Story = { args: { link: failed() } };
export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
