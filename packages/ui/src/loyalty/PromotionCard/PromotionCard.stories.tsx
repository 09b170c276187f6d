import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NOW } from '../../fixtures/clock';
import { kioskPromotions } from '../../fixtures/kiosk';
import { Grid } from '../../primitives/Grid/Grid';
import { PromotionCard } from './PromotionCard';

/**
 * A promotion as a customer sees it, on the kiosk and in the owner's preview. Redeem shows only
 * while it is active and unused.
 */
const meta = {
  title: 'Loyalty/PromotionCard',
  component: PromotionCard,
  args: {
    promotion: {
      name: 'Iced afternoons',
      promotionType: 'PERCENTAGE_DISCOUNT',
      promotionValue: 20,
      startDate: '2026-06-01',
      endDate: '2026-06-30',
    },
    now: NOW,
    timeZone: 'America/Los_Angeles',
    onRedeem: fn(),
  },
} satisfies Meta<typeof PromotionCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2}>
      {kioskPromotions.map((promotion) => (
        <PromotionCard key={promotion.id} {...args} promotion={promotion} />
      ))}
    </Grid>
  ),
};

export const LastMinute: Story = {
  args: { now: new Date('2026-07-01T06:59:00Z') },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Redeem' }));
    await expect(args.onRedeem).toHaveBeenCalledOnce();
  },
};

export const Expired: Story = {
  args: { now: new Date('2026-07-01T07:00:00Z') },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Expired')).toBeVisible();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
