import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CrashScreen } from './CrashScreen';

/** Takes the place of a page that threw, so that nobody is left with a blank screen. */
const meta = {
  title: 'Screens/Sign-in/Crash',
  component: CrashScreen,
  args: { onReload: fn(), onGoHome: fn() },
} satisfies Meta<typeof CrashScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Back to Start' }));
    await expect(args.onGoHome).toHaveBeenCalledOnce();
  },
};
