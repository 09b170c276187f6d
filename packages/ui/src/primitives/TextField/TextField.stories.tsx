import type { Meta, StoryObj } from '@storybook/react-vite';
import { Mail } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { TextField } from './TextField';

/**
 * One line of text. `onChange` receives the value; `ref`, `name` and other native attributes reach
 * the input, so a form submits natively.
 */
const meta = {
  title: 'Primitives/TextField',
  component: TextField,
  args: { label: 'Store name', placeholder: 'Juniper Coffee', onChange: fn() },
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <TextField {...args} size="sm" />
      <TextField {...args} />
      <TextField {...args} size="lg" />
      <TextField {...args} errorMessage="Name is required" />
      <TextField {...args} isDisabled />
      <TextField label="Store" value="Juniper Coffee" isReadOnly />
      <TextField label="Email" icon={Mail} description="For signing in." />
      <TextField label="Subdomain" defaultValue="juniper" suffix=".example.com" />
    </Grid>
  ),
};

export const Types: Story = {
  args: { prefix: '@' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('@'));
    await userEvent.keyboard('Oak');
    await expect(args.onChange).toHaveBeenLastCalledWith('Oak');
  },
};
