import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { DateField } from './DateField';

/**
 * A day on the calendar, as plain `YYYY-MM-DD`, so it never shifts with a time zone. It opens the
 * device's own picker.
 *
 * **Keyboard:** type the digits, or use the arrow keys on each part.
 */
const meta = {
  title: 'Primitives/DateField',
  component: DateField,
  render: (args) => <Stateful control={DateField} args={args} />,
  args: { label: 'Birthday', value: '', onChange: fn() },
} satisfies Meta<typeof DateField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <DateField {...args} size="sm" />
      <DateField {...args} />
      <DateField {...args} size="lg" />
      <DateField {...args} errorMessage="Please enter a valid date" />
      <DateField {...args} isDisabled />
      <DateField {...args} value="1990-03-01" />
    </Grid>
  ),
};

export const Types: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Birthday'), '1990-03-01');
    await expect(args.onChange).toHaveBeenLastCalledWith('1990-03-01');
  },
};
