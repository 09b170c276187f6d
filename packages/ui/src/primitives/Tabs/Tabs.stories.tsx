import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Tabs } from './Tabs';

/**
 * Switches between views of one subject without leaving the page. To filter one list, use Chips.
 *
 * Keyboard: the arrow keys, Home and End choose a tab, and Tab moves into its panel.
 */
const meta = {
  title: 'Primitives/Tabs',
  component: Tabs,
  args: {
    label: 'Order',
    items: [
      { value: 'summary', label: 'Summary', content: 'Two lattes and a scone.' },
      { value: 'payments', label: 'Payments', content: 'Paid by card.' },
      { value: 'notes', label: 'Notes', content: 'Oat milk, please.' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof Tabs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('tab', { name: 'Summary' }));
    await userEvent.keyboard('{ArrowRight}');
    await expect(await canvas.findByRole('tabpanel', { name: 'Payments' })).toHaveTextContent(
      'Paid by card.',
    );
    await expect(args.onChange).toHaveBeenLastCalledWith('payments');
  },
};

export const Variants: Story = {
  args: { items: meta.args.items.map((item, index) => ({ ...item, count: index * 640 })) },
};
