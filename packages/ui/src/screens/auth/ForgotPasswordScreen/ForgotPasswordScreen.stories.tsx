import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { accepts, refuses } from '../../../fixtures/outcomes';
import { ForgotPasswordScreen } from './ForgotPasswordScreen';

/** Mails a link, or says whom to ask. */
const meta = {
  title: 'Screens/Sign-in/Forgot Password',
  component: ForgotPasswordScreen,
  args: { sendsMail: true, loginHref: '/auth/dashboard', onRequest: accepts() },
} satisfies Meta<typeof ForgotPasswordScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

const asking =
  (answer: string | RegExp): Story['play'] =>
  async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Email'), 'maya@juniper.example{Enter}');
    await waitFor(() => expect(canvasElement).toHaveTextContent(answer));
  };

export const Sent: Story = { play: asking('If maya@juniper.example has an account') };
export const Refused: Story = {
  args: { onRequest: refuses({ general: 'Too many requests. Please try again later' }) },
  play: asking(/^(?!.*Check your email).*Too many requests/),
};
export const WithoutMail: Story = {
  args: { sendsMail: false },
  play: async ({ canvas }) => {
    await expect(canvas.queryByLabelText('Email')).toBeNull();
    await expect(canvas.getByText(/Ask your manager or the owner/)).toBeVisible();
  },
};
export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
