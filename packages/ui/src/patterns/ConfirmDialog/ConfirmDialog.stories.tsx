import type { Meta, StoryObj } from '@storybook/react-vite';
import { Trash2 } from 'lucide-react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { refuses } from '../../fixtures/outcomes';
import { ConfirmDialog } from './ConfirmDialog';

/**
 * Asks before something costly or final. Name the action on the button and the consequence in the
 * description. Where an action can be undone, do it and offer Undo in a toast instead.
 *
 * **Keyboard:** focus starts on Cancel, so a stray Enter does no harm. Escape cancels.
 */
const meta = {
  title: 'Patterns/ConfirmDialog',
  component: ConfirmDialog,
  parameters: { docs: { story: { inline: false, height: '22rem' } } },
  args: {
    isOpen: true,
    onOpenChange: fn(),
    tone: 'critical',
    icon: Trash2,
    title: 'Delete Downtown?',
    description: 'This will not delete the stores within the group.',
    confirmLabel: 'Delete group',
    pendingLabel: 'Deleting...',
    onConfirm: fn(),
  },
} satisfies Meta<typeof ConfirmDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Confirms: Story = {
  play: async ({ args, userEvent }) => {
    await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus());
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onConfirm).toHaveBeenCalledOnce();
    await waitFor(() => expect(args.onOpenChange).toHaveBeenCalledWith(false));
  },
};

export const Pending: Story = {
  args: { onConfirm: fn(() => new Promise<never>(() => undefined)) },
  play: async ({ args, userEvent }) => {
    await userEvent.dblClick(await screen.findByRole('button', { name: 'Delete group' }));
    await userEvent.keyboard('{Escape}');
    await expect(screen.getByRole('button', { name: 'Deleting...' })).toHaveFocus();
    await expect(args.onConfirm).toHaveBeenCalledOnce();
    await expect(args.onOpenChange).not.toHaveBeenCalled();
  },
};

export const Refused: Story = {
  globals: { viewport: { value: 'phone' } },
  args: {
    onConfirm: refuses({ general: 'Network Error' }),
  },
  play: async ({ args, userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Delete group' }));
    await expect(await screen.findByRole('alert')).toHaveTextContent('Network Error');
    await expect(args.onOpenChange).not.toHaveBeenCalled();
  },
};
