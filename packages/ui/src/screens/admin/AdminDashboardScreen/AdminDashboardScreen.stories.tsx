import { summarizePlatform } from '@regulars/domain/oversight';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { longOwner, longStore, ownersOf, storesOf } from '../../../fixtures/admin';
import { inAdminLayout } from '../../../fixtures/admin-layout';
import { failed, loading, ready } from '../../../fixtures/outcomes';
import { healthySystem, troubledSystem } from '../../../fixtures/system-health';
import { ADMIN_PATHS } from '../admin-paths';
import { AdminDashboardScreen } from './AdminDashboardScreen';

/** Where an admin lands: the size of the platform, and what joined it last. */
const meta = {
  title: 'Screens/Admin/Dashboard',
  component: AdminDashboardScreen,
  decorators: [inAdminLayout(ADMIN_PATHS.dashboard)],
  args: {
    overview: ready(summarizePlatform(storesOf(18), ownersOf(27))),
    health: ready(healthySystem),
    onRetry: fn(),
  },
} satisfies Meta<typeof AdminDashboardScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Total Stores' })).toHaveTextContent(
      '1816 active',
    );
    await expect(canvas.getByRole('group', { name: 'Store Owners' })).toHaveTextContent(
      '2724 active',
    );
    for (const name of ['Latest Stores', 'Latest Store Owners']) {
      await expect(
        within(canvas.getByRole('list', { name })).getAllByRole('listitem'),
      ).toHaveLength(5);
    }
  },
};

export const NeedsAttention: Story = {
  args: { health: ready(troubledSystem) },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: '6 things need attention' })).toHaveAttribute(
      'href',
      ADMIN_PATHS.health,
    );
  },
};

export const Loading: Story = { args: { overview: loading, health: loading } };

export const Empty: Story = {
  args: { overview: ready(summarizePlatform([], [])) },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('No stores found')).toBeVisible();
    await expect(canvas.getByText('No store owners found')).toBeVisible();
  },
};

export const Failed: Story = {
  args: { overview: failed(), health: failed() },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: 'Health could not be checked' })).toBeVisible();
  },
};

export const LongContent: Story = {
  args: { overview: ready(summarizePlatform([longStore], [longOwner])) },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const StoreDetails: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(
      canvas.getByRole('button', { name: 'View details of La Paloma Taqueria' }),
    );
    const dialog = await screen.findByRole('dialog', { name: 'Store Details' });
    await expect(dialog).toHaveTextContent('Clover Merchant IDNot set');
    await expect(dialog).toHaveTextContent('Referral ProgramEnabled');
  },
};

export const Logout: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Logout' }));
    await expect(
      await screen.findByRole('alertdialog', { name: 'Confirm Logout' }),
    ).toHaveTextContent('redirected to the admin login page');
  },
};
