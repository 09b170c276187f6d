import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { auditEntries, longOwner, longStore } from '../../../fixtures/admin';
import { inAdminLayout } from '../../../fixtures/admin-layout';
import { failed, loading, readyPage } from '../../../fixtures/outcomes';
import { ADMIN_PATHS } from '../admin-paths';
import { AuditLogScreen } from './AuditLogScreen';

/** What admins and store staff have done, newest first, with each edit's before and after. */
const meta = {
  title: 'Screens/Admin/Audit Log',
  component: AuditLogScreen,
  decorators: [inAdminLayout(ADMIN_PATHS.audit)],
  args: {
    entries: readyPage(auditEntries, 1204),
    view: { query: '', topic: 'all', page: 1 },
    onViewChange: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof AuditLogScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('row', { name: /Transferred owner/ })).toHaveTextContent(
      'Store: Hearth Airport → Hearth Downtown',
    );
    await userEvent.click(canvas.getByRole('combobox', { name: 'Topic' }));
    await userEvent.click(await screen.findByRole('option', { name: 'Keys viewed' }));
    await expect(args.onViewChange).toHaveBeenLastCalledWith({ topic: 'keys' });
  },
};

export const Loading: Story = { args: { entries: loading } };

export const Empty: Story = { args: { entries: readyPage([]) } };

export const Failed: Story = { args: { entries: failed() } };

export const LongContent: Story = {
  args: {
    entries: readyPage(
      auditEntries.map((entry) => ({
        ...entry,
        actorName: longOwner.name,
        targetLabel: longStore.name,
      })),
    ),
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
