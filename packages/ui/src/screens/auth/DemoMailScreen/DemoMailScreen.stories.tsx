import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { minutesAgo } from '../../../fixtures/clock';
import { failed, loading, ready } from '../../../fixtures/outcomes';
import { DemoMailScreen } from './DemoMailScreen';

/** What a demo would have mailed. */
const meta = {
  title: 'Screens/Sign-in/Demo Mailbox',
  component: DemoMailScreen,
  args: {
    mail: ready([
      {
        to: 'ida@juniper.example',
        subject: 'Join Juniper Coffee on Regulars',
        sentAt: minutesAgo(1),
        text: 'Hi Ida,\n\nChoose your password here:\n\nhttp://localhost:3000/auth/set-password?token=abc\n\nThe link works once, for 7 days.',
      },
    ]),
    loginHref: '/auth/dashboard',
    onRetry: fn(),
  },
} satisfies Meta<typeof DemoMailScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: 'Open the link' })).toHaveAttribute(
      'href',
      '/auth/set-password?token=abc',
    );
  },
};
export const Empty: Story = { args: { mail: ready([]) } };
export const Loading: Story = { args: { mail: loading } };
export const Failed: Story = { args: { mail: failed() } };
export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
