import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { waitingCheckout } from '../../../fixtures/counter';
import { CheckoutPromptDialog } from './CheckoutPromptDialog';

/** Opens when a customer checks out at the kiosk. Enter goes on to the amount; Escape is Not Now. */
const meta = {
  title: 'Screens/Cashier/Checkout prompt',
  component: CheckoutPromptDialog,
  args: { checkout: waitingCheckout(0), points: 138, onEnterAmount: fn(), onNotNow: fn() },
} satisfies Meta<typeof CheckoutPromptDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, userEvent }) => {
    await expect(await screen.findByRole('button', { name: 'Enter Amount' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onEnterAmount).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Escape}');
    await expect(args.onNotNow).toHaveBeenCalledOnce();
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const ServedElsewhere: Story = {
  args: { checkout: { ...waitingCheckout(0), servedBy: 'Rosa' } },
  play: async () => {
    await expect(await screen.findByRole('status')).toHaveTextContent('Rosa is serving');
    await expect(screen.getByRole('button', { name: 'Enter Amount' })).toBeDisabled();
  },
};
