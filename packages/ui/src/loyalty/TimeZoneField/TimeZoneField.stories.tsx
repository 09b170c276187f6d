import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../primitives/Grid/Grid';
import { TimeZoneField } from './TimeZoneField';

/**
 * Chooses a store's IANA time zone, by city or by a US name such as Pacific.
 *
 * Keyboard: as ComboBox.
 */
const meta = {
  title: 'Loyalty/TimeZoneField',
  component: TimeZoneField,
  args: { label: 'Time zone', value: 'America/New_York', onChange: fn() },
} satisfies Meta<typeof TimeZoneField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.clear(canvas.getByRole('combobox'));
    await userEvent.keyboard('pacific time{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('America/Los_Angeles');
  },
};

/** An alias that the browser does not list is still shown. */
export const Variants: Story = {
  render: (args) => (
    <Grid columns={2}>
      <TimeZoneField {...args} value="" />
      <TimeZoneField {...args} label="Alias" value="US/Pacific" />
    </Grid>
  ),
  play: ({ canvas }) =>
    expect(canvas.getByRole('combobox', { name: 'Alias' })).toHaveValue('US/Pacific'),
};
