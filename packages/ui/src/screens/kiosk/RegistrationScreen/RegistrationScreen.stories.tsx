import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { kioskStore } from '../../../fixtures/kiosk';
import { testedAt } from '../../../fixtures/viewport';
import { RegistrationScreen } from './RegistrationScreen';

/** The dashboard's own form, for when it is opened with nobody checked in. It sends nothing. */
const meta = {
  title: 'Screens/Kiosk/Registration',
  component: RegistrationScreen,
  globals: testedAt('tablet'),
  args: { store: kioskStore, today: '2026-06-12', onRegister: fn(), onExit: fn() },
} satisfies Meta<typeof RegistrationScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const Register: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Register' }));
    await expect(canvas.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Name is required',
      'Phone number is required',
    ]);
    await userEvent.keyboard('Maya Chen{Tab}2025550101{Enter}');
    await expect(args.onRegister).toHaveBeenCalledWith({
      name: 'Maya Chen',
      phone: '+12025550101',
      birthday: '',
      referralCode: '',
    });
  },
};
