import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stack } from '../Stack/Stack';
import { FileDrop } from './FileDrop';

/**
 * For a task that starts with a file. It hands the file over and keeps nothing, so show the choice
 * yourself. Tab reaches it; Enter or Space opens the file picker.
 */
const meta = {
  title: 'Primitives/FileDrop',
  component: FileDrop,
  args: {
    label: 'Choose a CSV file',
    description: 'or drop it here. Up to 20 MB.',
    accept: '.csv',
    onSelect: fn(),
  },
} satisfies Meta<typeof FileDrop>;

export default meta;
type Story = StoryObj<typeof meta>;

const file = new File(['item,price'], 'menu.csv', { type: 'text/csv' });

function drop(target: Element) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  target.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
}

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={5}>
      <FileDrop {...args} />
      <FileDrop {...args} errorMessage="This file is a PDF. Save it as CSV and try again." />
      <FileDrop {...args} isDisabled />
    </Stack>
  ),
};

export const TakesAChosenOrDroppedFile: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByLabelText('Choose a CSV file');
    await userEvent.tab();
    await expect(input).toHaveFocus();
    await userEvent.upload(input, file);
    await userEvent.upload(input, file);
    drop(input);
    await expect(args.onSelect).toHaveBeenCalledTimes(3);
    await expect(args.onSelect).toHaveBeenLastCalledWith(file);
  },
};

export const IgnoresADropWhenDisabled: Story = {
  args: { isDisabled: true },
  play: async ({ args, canvas }) => {
    drop(canvas.getByText('Choose a CSV file'));
    await expect(args.onSelect).not.toHaveBeenCalled();
  },
};
