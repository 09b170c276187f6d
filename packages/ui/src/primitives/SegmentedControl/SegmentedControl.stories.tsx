import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { SegmentedControl } from './SegmentedControl';

/**
 * Switches between two to four modes. To filter a list use Chips, and for choices that need
 * explaining, a RadioGroup.
 *
 * Keyboard: Tab reaches the chosen segment, and the arrow keys choose another.
 */
const meta = {
  title: 'Primitives/SegmentedControl',
  component: SegmentedControl,
  render: (args) => <Stateful control={SegmentedControl} args={args} />,
  args: {
    label: 'Members collect',
    options: [
      { value: 'points', label: 'Points' },
      { value: 'stamps', label: 'Stamps' },
    ],
    value: 'points',
    onChange: fn(),
  },
} satisfies Meta<typeof SegmentedControl>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const stamps = canvas.getByRole('radio', { name: 'Stamps' });
    await userEvent.dblClick(stamps);
    await expect(stamps).toBeChecked();
    await expect(args.onChange.mock.calls).toEqual([['stamps']]);
  },
};

export const Disabled: Story = { args: { isDisabled: true } };
