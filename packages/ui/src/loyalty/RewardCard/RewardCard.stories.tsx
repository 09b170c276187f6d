import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { kioskRewards } from '../../fixtures/kiosk';
import { Grid } from '../../primitives/Grid/Grid';
import { RewardCard } from './RewardCard';

/**
 * A reward as a customer sees it, on the kiosk and in the owner's preview. The whole card is a
 * button, but only while the reward is available.
 *
 * **Keyboard:** Enter or Space presses an available one.
 */
const meta = {
  title: 'Loyalty/RewardCard',
  component: RewardCard,
  args: {
    reward: {
      name: 'Free latte',
      description: 'Hot or iced, with any milk.',
      pointsRequired: 150,
      isActive: true,
    },
    balance: 200,
    onPress: fn(),
  },
} satisfies Meta<typeof RewardCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2}>
      {kioskRewards.map((reward) => (
        <RewardCard key={reward.id} {...args} reward={reward} balance={138} />
      ))}
    </Grid>
  ),
};

export const Available: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Free latte' }));
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};

export const OnePointShort: Story = {
  args: { balance: 149 },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Insufficient Points')).toBeVisible();
    await expect(canvas.getByText('1 more point')).toBeVisible();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
