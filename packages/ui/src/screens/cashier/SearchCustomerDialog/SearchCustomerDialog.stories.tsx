import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { accepts, refuses } from '../../../fixtures/outcomes';
import { SearchCustomerDialog } from './SearchCustomerDialog';

const meta = {
  title: 'Screens/Cashier/Search customer',
  component: SearchCustomerDialog,
  args: { onSearch: accepts(), onClose: fn() },
} satisfies Meta<typeof SearchCustomerDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Phone Number'), '  ');
    await expect(screen.getByRole('button', { name: 'Search Customer' })).toBeDisabled();
    await userEvent.keyboard('2025550101{Enter}');
    await expect(args.onSearch).toHaveBeenCalledWith('2025550101');
  },
};

export const NotFound: Story = {
  args: {
    onSearch: refuses({ general: 'Customer not found. Please check the phone number.' }),
    enrollment: { phone: '2025550188', onStart: fn() },
  },
  play: async ({ args, userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Phone Number'), '2025550188{Enter}');
    await userEvent.click(await screen.findByRole('button', { name: 'Enroll as a New Member' }));
    await expect(args.enrollment?.onStart).toHaveBeenCalledOnce();
  },
};

export const Offline: Story = { args: { isOffline: true } };
