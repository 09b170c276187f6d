import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { results } from '../../../fixtures/earning';
import { failed, loading, ready } from '../../../fixtures/outcomes';
import { inOwnerLayout } from '../../../fixtures/owner-layout';
import { UiProvider } from '../../../theme/UiProvider';
import { OWNER_PATHS } from '../owner-paths';
import { ResultsScreen } from './ResultsScreen';

/** Whether the program pays, in dollars, with the answer first. */
const meta = {
  title: 'Screens/Owner/Results',
  component: ResultsScreen,
  decorators: [inOwnerLayout(OWNER_PATHS.results)],
  args: { results: ready(results), period: '30d', onPeriodChange: fn(), onRetry: fn() },
} satisfies Meta<typeof ResultsScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

const answers =
  (text: RegExp): Story['play'] =>
  async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { name: /^Members spent/ })).toHaveTextContent(text);
  };
const mug = { id: 'reward-6', name: 'Stoneware mug', count: 3, cost: null };

export const Ready: Story = { play: answers(/cost you \$340.00, or 2.5¢ for each dollar/) };
export const Loading: Story = { args: { results: loading } };
export const Failed: Story = { args: { results: failed() } };
export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const OneCostMissing: Story = {
  args: { results: ready({ ...results, rewards: [...results.rewards, mug] }) },
  play: answers(/cost you at least \$340.00/),
};

export const NoCostKnown: Story = {
  args: { results: ready({ ...results, rewards: [mug], rewardCost: 0 }) },
  play: answers(/^Members spent \$13,600.00 in 30 days.$/),
};

export const Empty: Story = {
  args: {
    results: ready({
      ...results,
      ...{ sales: 0, saleCount: 0, averageTicket: 0, activeMembers: 0, visitsPerMember: 0 },
      ...{ rewards: [], rewardCost: 0, outstanding: { points: 0, cost: null } },
    }),
  },
};

/** Staff screens take another language from the provider, as the kiosk does. */
export const Translated: Story = {
  decorators: [
    (Story) => (
      <UiProvider
        locale="de-DE"
        messages={{
          reportPeriod: { '30d': '30 Tagen' },
          ownerResults: {
            membersSpentIn: ({ amount, period }) => `Mitglieder gaben in ${period} ${amount} aus.`,
          },
        }}
      >
        <Story />
      </UiProvider>
    ),
  ],
  play: async ({ canvas }) => {
    const answer = /^Mitglieder gaben in 30 Tagen 13\.600,00\s\$ aus\./;
    await expect(canvas.getByRole('heading', { name: answer })).toBeVisible();
  },
};
