import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { ConfirmDialog } from '../ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../Form/submit-result';
import { OpenRecord } from './OpenRecord';

const order = { id: 'order-1', status: 'Waiting' };
type Order = typeof order;

interface DemoProps {
  /** What the host finds when the first attempt is refused. */
  found: Order | null;
  isHeld: boolean;
  onConfirm: (order: Order) => void;
}

function Demo({ found, isHeld, onConfirm }: DemoProps): ReactNode {
  const [latest, setLatest] = useState<Order | null>();
  function confirm(seen: Order): Promise<SubmitResult> {
    onConfirm(seen);
    setLatest(found);
    return Promise.resolve(
      seen === found ? { ok: true } : { ok: false, errors: { general: 'Nothing was changed' } },
    );
  }
  return (
    <OpenRecord
      record={order}
      latest={latest}
      facts={({ status }) => ({ Status: status })}
      goneMessage="This order was deleted."
      isHeld={isHeld}
    >
      {(seen) => (
        <ConfirmDialog
          isOpen
          onOpenChange={() => undefined}
          title="Archive this order?"
          description={`It is ${seen.status.toLowerCase()}.`}
          confirmLabel="Archive"
          onConfirm={() => confirm(seen)}
        />
      )}
    </OpenRecord>
  );
}

/** How the screens' dialogs behave when their record changes elsewhere. It is not exported. */
const meta = {
  title: 'Patterns/OpenRecord',
  component: Demo,
  tags: ['!autodocs'],
  args: { found: { ...order, status: 'Served' }, isHeld: true, onConfirm: fn() },
} satisfies Meta<typeof Demo>;

export default meta;
type Story = StoryObj<typeof meta>;

const archive = (): Promise<HTMLElement> => screen.findByRole('button', { name: 'Archive' });

export const Held: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.click(await archive());
    await screen.findByText('Status went from “Waiting” to “Served”.');
    await expect(screen.getByText('It is waiting.')).toBeInTheDocument();
    await expect(await archive()).toBeDisabled();

    await userEvent.click(screen.getByRole('button', { name: 'Show it as it is now' }));
    await expect(screen.getByText('It is served.')).toBeInTheDocument();
    await expect(screen.queryByText('Nothing was changed')).toBeNull();
    await userEvent.click(await archive());
    await expect(args.onConfirm).toHaveBeenLastCalledWith(args.found);
  },
};

export const Following: Story = {
  args: { isHeld: false },
  play: async ({ userEvent }) => {
    await userEvent.click(await archive());
    await screen.findByText('Status went from “Waiting” to “Served”.');
    await expect(screen.getByText('It is served.')).toBeInTheDocument();
    await expect(await archive()).toBeEnabled();
  },
};

const staysWithItsRecord: Story['play'] = async ({ userEvent }) => {
  await userEvent.click(await archive());
  await screen.findByText('This order was deleted.');
  await expect(screen.getByText('It is waiting.')).toBeInTheDocument();
  await expect(await archive()).toBeDisabled();
};

export const Gone: Story = { args: { found: null }, play: staysWithItsRecord };

export const NeverAnothers: Story = {
  args: { found: { id: 'order-2', status: 'Served' } },
  play: staysWithItsRecord,
};
