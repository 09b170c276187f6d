import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Accordion } from './Accordion';

/**
 * Folds away what most people will not need. Put a setting's present value in its description, so
 * that nobody has to open it to check.
 *
 * Keyboard: Enter or Space opens a section, and the arrow keys move between them.
 */
const meta = {
  title: 'Primitives/Accordion',
  component: Accordion,
  args: {
    items: [
      {
        value: 'expiry',
        title: 'Expiry',
        description: 'After 180 days',
        content: 'Each visit starts the count again.',
      },
      {
        value: 'referrals',
        title: 'Referrals',
        description: 'Off',
        content: 'Members earn points for bringing a friend.',
      },
    ],
    defaultValue: ['expiry'],
    onChange: fn(),
  },
} satisfies Meta<typeof Accordion>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /Expiry/ }));
    await expect(canvas.queryByText('Each visit starts the count again.')).toBeNull();
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(canvas.getByRole('region', { name: /Referrals/ })).toBeVisible();
    await expect(args.onChange).toHaveBeenLastCalledWith(['referrals']);
  },
};
