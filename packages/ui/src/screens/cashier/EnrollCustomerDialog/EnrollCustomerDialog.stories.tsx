import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { accepts } from '../../../fixtures/outcomes';
import { EnrollCustomerDialog } from './EnrollCustomerDialog';

const meta = {
  title: 'Screens/Cashier/Enroll customer',
  component: EnrollCustomerDialog,
  args: { phone: '+12025550188', today: '2026-06-12', onEnroll: accepts(), onClose: fn() },
} satisfies Meta<typeof EnrollCustomerDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Enroll' }));
    await expect(await screen.findByText('Name is required')).toBeVisible();
    await userEvent.type(screen.getByLabelText(/^Name/), 'Lee Adams');
    await userEvent.click(screen.getByRole('button', { name: 'Enroll' }));
    await expect(args.onEnroll).toHaveBeenCalledWith({
      name: 'Lee Adams',
      birthday: '',
      referralCode: '',
    });
  },
};
