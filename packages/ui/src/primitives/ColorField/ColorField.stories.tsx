import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { ColorField } from './ColorField';

/** A color, typed as hex or chosen in the device's picker. Only complete colors are reported. */
const meta = {
  title: 'Primitives/ColorField',
  component: ColorField,
  render: (args) => <Stateful control={ColorField} args={args} />,
  args: { label: 'Brand color', value: '#b8401f', onChange: fn() },
} satisfies Meta<typeof ColorField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <ColorField {...args} size="sm" />
      <ColorField {...args} />
      <ColorField {...args} size="lg" />
      <ColorField {...args} errorMessage="Choose a color" />
      <ColorField {...args} isDisabled />
      <ColorField {...args} value="" />
    </Grid>
  ),
};

export const Types: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const input = canvas.getByRole('textbox');
    await userEvent.clear(input);
    await userEvent.keyboard('1D4ED8');
    await expect(args.onChange).toHaveBeenLastCalledWith('#1d4ed8');
    await userEvent.keyboard('{Backspace}{Tab}');
    await expect(input).toHaveValue('1D4ED');
    await expect(input).toHaveAccessibleDescription('Enter a color such as #1d4ed8');
    await expect(args.onChange).toHaveBeenLastCalledWith('#1d4ed8');
  },
};
