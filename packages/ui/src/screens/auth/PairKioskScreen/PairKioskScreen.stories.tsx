import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { accepts, refuses } from '../../../fixtures/outcomes';
import { PairKioskScreen } from './PairKioskScreen';

/** A tablet becomes a kiosk with a code in place of a password. */
const meta = {
  title: 'Screens/Sign-in/Pair a Kiosk',
  component: PairKioskScreen,
  args: { loginHref: '/auth/login', onPair: accepts() },
} satisfies Meta<typeof PairKioskScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
export const WrongCode: Story = {
  args: { onPair: refuses({ code: 'This code is wrong, has been used or has expired.' }) },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Pairing Code'), 'K7PM-4XQ2{Enter}');
    await expect(args.onPair).toHaveBeenCalledWith('K7PM-4XQ2');
    await expect(await canvas.findByText(/This code is wrong/)).toBeVisible();
  },
};
export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
