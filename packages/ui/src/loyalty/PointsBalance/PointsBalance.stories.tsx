import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Grid } from '../../primitives/Grid/Grid';
import { PointsBalance } from './PointsBalance';

/** A customer's balance. It counts up when it appears or changes, unless motion is reduced. */
const meta = {
  title: 'Loyalty/PointsBalance',
  component: PointsBalance,
  args: { points: 1250 },
} satisfies Meta<typeof PointsBalance>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <PointsBalance key={size} {...args} size={size} />
      ))}
      <PointsBalance points={-50} size="lg" />
      <PointsBalance points={9_876_543_210_000} size="lg" />
    </Grid>
  ),
};

export const SettlesOnTheBalance: Story = {
  play: async ({ canvas }) => {
    const figure = canvas.getByText('1,250');
    await waitFor(() => expect(figure).not.toHaveAttribute('data-count'));
    await expect(canvas.getByRole('status')).toHaveTextContent('1,250');
  },
};
