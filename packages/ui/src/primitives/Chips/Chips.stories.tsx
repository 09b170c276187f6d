import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Stack } from '../Stack/Stack';
import { Chips } from './Chips';

/**
 * Filters a list by one of a few values that are worth seeing at once. For more than about six,
 * use a Select.
 *
 * Keyboard: Tab reaches the chosen chip, and the arrow keys choose another.
 */
const meta = {
  title: 'Primitives/Chips',
  component: Chips,
  args: {
    label: 'Status',
    value: 'all',
    options: [
      { value: 'all', label: 'All', count: 1284 },
      { value: 'open', label: 'Open', count: 3 },
      { value: 'closed', label: 'Closed', count: 0 },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof Chips>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  render: (args) => <Stateful control={Chips} args={args} />,
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Open 3' }));
    await expect(args.onChange).toHaveBeenLastCalledWith('open');
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('radio', { name: 'Closed 0' })).toBeChecked();
  },
};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={4}>
      <Chips {...args} />
      <Chips {...args} options={args.options.map(({ value, label }) => ({ value, label }))} />
      <Chips {...args} isDisabled />
    </Stack>
  ),
};
