import type { Meta, StoryObj } from '@storybook/react-vite';
import { KeyRound, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Dialog } from '../Dialog/Dialog';
import { Menu, type MenuProps } from './Menu';

/**
 * Holds a row's less common actions. With one or two, show buttons instead; to choose a value, use
 * `Select`.
 *
 * **Keyboard:** Enter, Space or Down opens it; arrows and first letters move; Enter chooses; Escape
 * closes. Focus returns to the button.
 */
const meta = {
  title: 'Primitives/Menu',
  component: Menu,
  args: {
    label: 'Actions for Dana Whitfield',
    items: [
      { label: 'Edit', icon: Pencil, onPress: fn() },
      { label: 'Reset password', icon: KeyRound, isDisabled: true, onPress: fn() },
      { label: 'Delete', icon: Trash2, tone: 'critical', onPress: fn() },
    ],
  },
} satisfies Meta<typeof Menu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Open: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await screen.findAllByRole('menuitem')).toHaveLength(3);
  },
};

export const Keyboard: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Edit' })).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Delete' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(args.items[2]?.onPress).toHaveBeenCalledOnce());
  },
};

function MenuWithDialog({ label }: MenuProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Menu label={label} items={[{ label: 'Details', onPress: () => setIsOpen(true) }]} />
      <Dialog isOpen={isOpen} onOpenChange={setIsOpen} title="Dana Whitfield" />
    </>
  );
}

export const OpensADialog: Story = {
  render: (args) => <MenuWithDialog {...args} />,
  play: async ({ canvas, userEvent }) => {
    const button = canvas.getByRole('button');
    await userEvent.click(button);
    await userEvent.click(await screen.findByRole('menuitem'));
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(button).toHaveFocus());
  },
};
