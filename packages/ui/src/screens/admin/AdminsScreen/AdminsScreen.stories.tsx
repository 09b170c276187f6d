import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { admins, longOwner } from '../../../fixtures/admin';
import { inAdminLayout } from '../../../fixtures/admin-layout';
import { accepts, loading, readyPage } from '../../../fixtures/outcomes';
import { ADMIN_PATHS } from '../admin-paths';
import { AdminsScreen } from './AdminsScreen';

const coreActions = { onCreate: accepts(), onResetPassword: accepts() };
const actions = { ...coreActions, onRemove: accepts(), onChangePassword: accepts() };

/** Everyone who can use the management portal. The last of them cannot be removed. */
const meta = {
  title: 'Screens/Admin/Platform Administrators',
  component: AdminsScreen,
  decorators: [inAdminLayout(ADMIN_PATHS.admins)],
  args: {
    admins: readyPage(admins),
    ownEmail: 'ada-park@regulars.example',
    view: { query: '', page: 1 },
    actions,
    onViewChange: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof AdminsScreen>;

export default meta;
type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

async function open({ canvas, userEvent }: Context, button: string, role = 'dialog') {
  await userEvent.click(canvas.getByRole('button', { name: button }));
  return within(await screen.findByRole(role));
}

export const Ready: Story = {
  play: ({ canvas }) => expect(canvas.getAllByText('platform admin')).toHaveLength(3),
};

export const Loading: Story = {
  args: { admins: loading },
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelectorAll('[data-skeleton-card]')).toHaveLength(3),
};

export const Empty: Story = {
  args: { admins: readyPage([]), view: { query: 'zed', page: 1 } },
  play: ({ canvas }) => expect(canvas.getByText('No administrators found.')).toBeVisible(),
};

export const Failed: Story = {
  args: {
    admins: {
      status: 'failed',
      message: 'Failed to fetch administrators. Please try again later.',
    },
  },
};

export const LongContent: Story = {
  args: { admins: readyPage([{ ...longOwner, role: 'platform_admin' }, ...admins]) },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const TheLastOne: Story = {
  args: { admins: readyPage(admins.slice(0, 1)) },
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: /^Remove/ })).toBeNull(),
};

export const OnAnotherServer: Story = {
  args: { actions: coreActions, ownEmail: undefined },
  play: ({ canvas }) =>
    expect(canvas.queryByRole('button', { name: /^Remove|^Change/ })).toBeNull(),
};

export const AddDialog: Story = {
  play: async (context) => {
    const dialog = await open(context, 'Add Administrator');
    await context.userEvent.click(dialog.getByRole('button', { name: 'Create Administrator' }));
    await expect(await dialog.findAllByRole('alert')).toHaveLength(3);
  },
};

export const AddAnAdministrator: Story = {
  play: async (context) => {
    const dialog = await open(context, 'Add Administrator');
    await context.userEvent.keyboard('Jo{Tab}jo@a.example{Tab}12345678');
    await context.userEvent.click(dialog.getByRole('button', { name: 'Create Administrator' }));
    await expect(actions.onCreate).toHaveBeenLastCalledWith({
      name: 'Jo',
      email: 'jo@a.example',
      password: '12345678',
    });
  },
};

export const ResetPasswordDialog: Story = {
  play: async (context) => {
    const dialog = await open(context, 'Reset password of Ada Park');
    await expect(dialog.getByText(/You must sign in again/)).toBeInTheDocument();
  },
};

export const ChangePasswordDialog: Story = {
  play: async (context) => {
    const dialog = await open(context, 'Change My Password');
    await context.userEvent.click(dialog.getByRole('button', { name: 'Change Password' }));
    await expect(await dialog.findByText('Password is required')).toBeInTheDocument();
  },
};

export const RemoveDialog: Story = {
  play: async (context) => {
    const dialog = await open(context, 'Remove Ruben Achebe', 'alertdialog');
    await expect(dialog.getByRole('button', { name: 'Cancel' })).toHaveFocus();
  },
};
