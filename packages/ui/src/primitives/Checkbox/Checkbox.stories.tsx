import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stack } from '../Stack/Stack';
import { Checkbox } from './Checkbox';

/**
 * A yes or no that takes effect when its form is submitted, or one row of a list to pick from.
 * For a setting that is on or off, use a Switch.
 *
 * Keyboard: Space toggles it.
 */
const meta = {
  title: 'Primitives/Checkbox',
  component: Checkbox,
  args: { label: 'Email me a receipt', name: 'receipt', onChange: fn() },
} satisfies Meta<typeof Checkbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  render: (args) => (
    <form aria-label="Order">
      <Checkbox {...args} />
    </form>
  ),
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Email me a receipt'));
    await expect(new FormData(canvas.getByRole<HTMLFormElement>('form')).get('receipt')).toBe('on');
    await userEvent.keyboard(' ');
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};

export const Variants: Story = {
  render: () => (
    <Stack gap={3}>
      <Checkbox label="Off" />
      <Checkbox label="On" defaultSelected description="A line of help goes here." />
      <Checkbox label="Some of the list" isIndeterminate />
      <Checkbox label="I accept the terms" errorMessage="Accept the terms to continue" />
      <Checkbox label="Disabled" defaultSelected isDisabled />
      <Checkbox label="Hidden label" isLabelHidden />
    </Stack>
  ),
  play: ({ canvas }) => expect(canvas.getByLabelText('Some of the list')).toBePartiallyChecked(),
};
