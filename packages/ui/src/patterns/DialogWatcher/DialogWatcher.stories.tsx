import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { NETWORK_ERROR, refuses } from '../../fixtures/outcomes';
import { Button } from '../../primitives/Button/Button';
import { ConfirmDialog } from '../ConfirmDialog/ConfirmDialog';
import { DialogWatcher } from './DialogWatcher';

function AddPoints(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setIsOpen(true)}>Add points</Button>
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setIsOpen}
        title="Add 10 points?"
        confirmLabel="Add"
        onConfirm={refuses({ general: NETWORK_ERROR })}
      />
    </>
  );
}

/**
 * Wrap it around the screens once. Keep an idempotency key while a dialog stays open, so that a
 * retry after a lost answer counts once, and drop it in `onClose`, so that the next one is new.
 */
const meta = {
  title: 'Patterns/DialogWatcher',
  component: DialogWatcher,
  args: { onClose: fn(), children: <AddPoints /> },
} satisfies Meta<typeof DialogWatcher>;

export default meta;

export const Playground: StoryObj<typeof meta> = {
  play: async ({ args, userEvent }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Add points' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Add' }));
    await screen.findByText(NETWORK_ERROR);
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
    await waitFor(() => expect(args.onClose).toHaveBeenCalledOnce());
  },
};
