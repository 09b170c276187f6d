import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { NumberField } from './NumberField';

/**
 * A number within limits. A person can pass through "0" and "0." on the way to "0.5". Text that is
 * unreadable or out of range stays in the field with a message, and is reported as `NaN`. For dollars use `MoneyField`.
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
    await userEvent.keyboard('0.');
    await expect(canvas.queryByRole('alert')).toBeNull();
    await userEvent.keyboard('5');
    await expect(input).toHaveValue('0.5');
    await expect(args.onChange.mock.calls).toEqual([[NaN], [NaN], [0.5]]);
    await userEvent.keyboard('{ArrowUp}');
    await expect(input).toHaveValue('0.51');
  },
};

export const KeepsWhatWasTyped: Story = {
  args: { min: 5 },
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    const refusals = {
      '2x4': 'Enter a number',
      '1,5': 'Enter a number',
      '12.345': 'Use at most 2 decimals',
      '-50': 'Enter a number from 5 to 100',
      '3': 'Enter a number from 5 to 100',
      '150': 'Enter a number from 5 to 100',
    };
    for (const [text, message] of Object.entries(refusals)) {
      await userEvent.clear(input);
      await userEvent.keyboard(`${text}{ArrowUp}{Tab}`);
      await expect(input).toHaveValue(text);
      await expect(canvas.getByRole('alert')).toHaveTextContent(message);
      await expect(input).toHaveProperty('validationMessage', message);
      await expect(args.onChange).toHaveBeenLastCalledWith(NaN);
    }
  },
};
