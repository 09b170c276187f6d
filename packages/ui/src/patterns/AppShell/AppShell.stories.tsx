import type { Meta, StoryObj } from '@storybook/react-vite';
import { Activity, Gift, LayoutDashboard, Megaphone, Plus, Users } from 'lucide-react';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { Button } from '../../primitives/Button/Button';
import { Card } from '../../primitives/Card/Card';
import { EmptyState } from '../EmptyState/EmptyState';
import { Page } from '../Page/Page';
import { AppShell } from './AppShell';

/**
 * The frame of a signed-in area. Put one `Page` inside. Below 1024 px the sidebar becomes a bar
 * with a drawer.
 *
 * **Keyboard:** the first Tab reaches "Skip to content". Collapsed links show their names on focus.
 */
const meta = {
  title: 'Patterns/AppShell',
  component: AppShell,
  parameters: { isFullBleed: true, docs: { story: { inline: false, height: '32rem' } } },
  args: {
    title: 'Maple Street Bakery',
    description: 'Dana Whitfield',
    currentPath: '/rewards/new',
    links: [
      { href: '/dashboard', label: 'Dashboard', icon: LayoutDashboard },
      { href: '/rewards', label: 'Rewards', icon: Gift },
      { href: '/promotions', label: 'Promotions', icon: Megaphone },
      { href: '/activities', label: 'Activities', icon: Activity },
      { href: '/customers', label: 'Manage Customers', icon: Users },
    ],
    logoutMessage: 'Are you sure you want to logout?',
    onLogout: fn(),
    onCollapsedChange: fn(),
    children: (
      <Page
        title="Rewards"
        description="What your regulars can spend their points on."
        actions={<Button icon={Plus}>Add reward</Button>}
      >
        <Card>
          <EmptyState
            icon={Gift}
            title="No rewards yet"
            description="Start with something small."
          />
        </Card>
      </Page>
    ),
  },
} satisfies Meta<typeof AppShell>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const SkipsToContent: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Skip to content' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('main')).toHaveFocus();
  },
};

export const Collapsed: Story = {
  globals: { viewport: { value: 'desktop' } },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Collapse Sidebar' }));
    await expect(args.onCollapsedChange).toHaveBeenCalledWith(true);
    await expect(canvas.getByRole('banner').offsetWidth).toBeLessThan(80);
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveAccessibleName('Rewards');
  },
};

export const Logout: Story = {
  globals: { viewport: { value: 'desktop' } },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Logout' }));
    const dialog = within(await screen.findByRole('alertdialog', { name: 'Confirm Logout' }));
    await expect(args.onLogout).not.toHaveBeenCalled();
    await userEvent.click(dialog.getByRole('button', { name: 'Logout' }));
    await expect(args.onLogout).toHaveBeenCalledOnce();
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const Drawer: Story = {
  ...Narrow,
  play: async ({ canvas, userEvent }) => {
    const menu = canvas.getByRole('button', { name: 'Open menu' });
    await userEvent.click(menu);
    await userEvent.click(await screen.findByRole('link', { name: 'Promotions' }));
    await waitFor(() => expect(menu).toHaveFocus());
    await userEvent.click(menu);
    await expect(await screen.findByRole('dialog')).toBeInTheDocument();
  },
};
