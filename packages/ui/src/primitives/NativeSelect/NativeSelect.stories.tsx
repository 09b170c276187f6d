import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { NativeSelect } from './NativeSelect';

/**
 * A Select that opens the browser's own list, and so adds almost no JavaScript. Use it in the
 * toolbar of a page that must load fast.
 *
 * Keyboard: the browser's.
 */
const meta = {
  title: 'Primitives/NativeSelect',
  component: NativeSelect,
  args: {
    label: 'Cup',
    value: 'medium',
    options: [
      { value: 'small', label: 'Small' },
      { value: 'medium', label: 'Medium' },
      { value: 'large', label: 'Large' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof NativeSelect>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Cup' }), 'Large');
    await expect(args.onChange).toHaveBeenLastCalledWith('large');
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      <NativeSelect {...args} size="sm" />
      <NativeSelect {...args} errorMessage="That size is sold out" />
      <NativeSelect {...args} isDisabled />
    </Grid>
  ),
};
