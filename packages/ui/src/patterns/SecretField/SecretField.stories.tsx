import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../primitives/Grid/Grid';
import { SecretField } from './SecretField';

/**
 * Shows a stored key or token behind 40 dots, whatever its length. To enter one, use a
 * PasswordField.
 *
 * Keyboard: Tab reaches Show and Copy.
 */
const meta = {
  title: 'Patterns/SecretField',
  component: SecretField,
  args: { label: 'API key', value: 'sample-key-1234' },
} satisfies Meta<typeof SecretField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Show API key' }));
    await expect(canvas.getByText(args.value)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Hide API key' }));
    await expect(canvas.getByText('•'.repeat(40))).toBeVisible();
    await expect(canvasElement.innerHTML).not.toContain(args.value);
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      <SecretField {...args} description="Reading it is recorded." />
      <SecretField label="Long token" value={'sample-token-'.repeat(12)} />
    </Grid>
  ),
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole('button', { name: 'Show Long token' })),
};
