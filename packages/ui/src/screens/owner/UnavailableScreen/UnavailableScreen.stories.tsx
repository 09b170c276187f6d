import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inOwnerLayout } from '../../../fixtures/owner-layout';
import { OWNER_PATHS } from '../owner-paths';
import { UnavailableScreen } from './UnavailableScreen';

/** What a sidebar link leads to when the portal runs against a server without that page's calls. */
const meta = {
  title: 'Screens/Owner/Unavailable',
  component: UnavailableScreen,
  decorators: [inOwnerLayout(OWNER_PATHS.rewards)],
  args: { title: 'Rewards' },
} satisfies Meta<typeof UnavailableScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Rewards');
    await expect(canvas.getByRole('link', { name: 'Back to Dashboard' })).toHaveAttribute(
      'href',
      OWNER_PATHS.dashboard,
    );
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
