import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { NumberField } from './NumberField';

/**
 * A number within limits. A person can pass through "0" and "0." on the way to "0.5"; only numbers
 * in range are reported. For dollars use `MoneyField`.
 *
 * **Keyboard:** Up and Down change it by `step`.
 */
const meta = {
  title: 'Primitives/NumberField',
  component: NumberField,
  render: (args) => <Stateful control={NumberField} args={args} />,
  args: {
    label: 'Points per dollar',
    value: 1 as number | null,
    min: 0.01,
    max: 100,
    step: 0.01,
    onChange: fn(),
  },
} satisfies Meta<typeof NumberField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <NumberField {...args} size="sm" />
      <NumberField {...args} />
      <NumberField {...args} size="lg" />
      <NumberField {...args} errorMessage="A rate is required" />
      <NumberField {...args} isDisabled />
      <NumberField {...args} label="Referral share" suffix="%" />
    </Grid>
  ),
};

export const TypesThroughTheMinimum: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    await userEvent.tripleClick(input);
    await userEvent.keyboard('0.5');
    await expect(input).toHaveValue('0.5');
    await expect(args.onChange.mock.calls).toEqual([[0.5]]);
    await userEvent.keyboard('{ArrowUp}');
    await expect(input).toHaveValue('0.51');
  },
};

export const IgnoresWhatIsOutOfRange: Story = {
  play: async ({ canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    await userEvent.type(input, '2x3');
    await expect(input).toHaveValue('12');
    await userEvent.tripleClick(input);
    await userEvent.keyboard('0{Tab}');
    await expect(input).toHaveValue('12');
  },
};
