import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stack } from '../Stack/Stack';
import { RadioGroup } from './RadioGroup';

/**
 * One choice from two to five options that are worth comparing. For more, use a Select.
 *
 * Keyboard: Tab reaches the chosen option, and the arrow keys choose another.
 */
const meta = {
  title: 'Primitives/RadioGroup',
  component: RadioGroup,
  args: {
    label: 'Delivery',
    name: 'delivery',
    defaultValue: 'pickup',
    options: [
      { value: 'pickup', label: 'Pickup', description: 'Ready in 15 minutes.' },
      { value: 'courier', label: 'Courier', description: 'At your door within the hour.' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof RadioGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  render: (args) => (
    <form aria-label="Order">
      <RadioGroup {...args} />
    </form>
  ),
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.keyboard('{Tab}{ArrowDown}');
    await expect(args.onChange).toHaveBeenLastCalledWith('courier');
    await expect(new FormData(canvas.getByRole<HTMLFormElement>('form')).get('delivery')).toBe(
      'courier',
    );
  },
};

export const Variants: Story = {
  args: { name: undefined },
  render: (args) => (
    <Stack gap={6}>
      <RadioGroup {...args} orientation="horizontal" />
      <RadioGroup {...args} value="" errorMessage="Choose how to get your order" />
      <RadioGroup {...args} isDisabled />
    </Stack>
  ),
};
