import type { Meta, StoryObj } from '@storybook/react-vite';
import { Coins, Gift, Hourglass, Users } from 'lucide-react';
import { expect } from 'storybook/test';
import { StatCard, StatGroup } from './StatCard';

/**
 * One headline figure at the top of a page. Put two to four in a `StatGroup`. Leave `value` out
 * while it loads and the card keeps its size. It is not interactive.
 */
const meta = {
  title: 'Patterns/StatCard',
  component: StatCard,
  args: {
    label: 'Members',
    value: 1284,
    icon: Users,
    trend: { percent: 12.5, label: 'vs last month' },
  },
} satisfies Meta<typeof StatCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas }) => {
    const card = canvas.getByRole('group', { name: 'Members' });
    await expect(card).toHaveTextContent('1,284+12.5% vs last month');
  },
};

export const Variants: Story = {
  render: (args) => (
    <StatGroup>
      <StatCard {...args} />
      <StatCard
        label="Points"
        value={1_204_880}
        icon={Coins}
        trend={{ percent: -3.2, label: 'vs last month' }}
      />
      <StatCard
        label="Waiting"
        value={3}
        icon={Hourglass}
        tone="caution"
        description="At the counter now"
      />
      <StatCard label="Rewards" icon={Gift} />
    </StatGroup>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Rewards' })).toHaveAttribute(
      'aria-busy',
      'true',
    );
  },
};
