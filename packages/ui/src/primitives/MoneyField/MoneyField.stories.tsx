import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { MoneyField } from './MoneyField';

/**
 * An amount in dollars. Its value is text, so that it converts to cents without floating point.
 * Leaving the field fills in the cents.
 */
const meta = {
  title: 'Primitives/MoneyField',
  component: MoneyField,
  render: (args) => <Stateful control={MoneyField} args={args} />,
  args: { label: 'Purchase amount', value: '', onChange: fn() },
} satisfies Meta<typeof MoneyField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <MoneyField {...args} size="sm" />
      <MoneyField {...args} />
      <MoneyField {...args} size="lg" />
      <MoneyField {...args} errorMessage="Please enter a valid amount" />
      <MoneyField {...args} isDisabled />
    </Grid>
  ),
};

export const TypesAndPastes: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    await userEvent.type(input, '8.2{Tab}');
    await expect(input).toHaveValue('8.20');
    await userEvent.clear(input);
    await userEvent.paste('$1,234.50');
    await expect(args.onChange).toHaveBeenLastCalledWith('1234.50');
  },
};

export const KeepsWhatWasTyped: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    for (const text of ['-20', '12+3', '2x4', '1,5', '1 2', '1e3']) {
      await userEvent.clear(input);
      await userEvent.keyboard(`${text}{Tab}`);
      await expect(input).toHaveValue(text);
      await expect(input).toHaveAccessibleDescription('Please enter a valid amount');
      await expect(args.onChange).toHaveBeenLastCalledWith(text);
    }
  },
};
