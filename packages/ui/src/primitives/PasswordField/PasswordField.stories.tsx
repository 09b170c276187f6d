import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { PasswordField } from './PasswordField';

/**
 * A password that can be shown.
 *
 * **Keyboard:** Tab reaches the show button; a click on it leaves the caret in the field.
 */
const meta = {
  title: 'Primitives/PasswordField',
  component: PasswordField,
  args: { label: 'Password', defaultValue: 'correct-horse' },
} satisfies Meta<typeof PasswordField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <PasswordField {...args} size="sm" />
      <PasswordField {...args} />
      <PasswordField {...args} size="lg" />
      <PasswordField {...args} errorMessage="Password is required" />
      <PasswordField {...args} isDisabled />
    </Grid>
  ),
};

export const Reveals: Story = {
  play: async ({ canvas, userEvent }) => {
    const input = canvas.getByLabelText('Password');
    await expect(input).toHaveAttribute('type', 'password');
    await userEvent.click(canvas.getByRole('button', { name: 'Show password' }));
    await expect(input).toHaveAttribute('type', 'text');
  },
};
