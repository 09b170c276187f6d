import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { accepts } from '../../fixtures/outcomes';
import { connections, connectionsInTrouble, TEXTS_NOW } from '../../fixtures/texts';
import { ConnectionsPanel } from './ConnectionsPanel';

/** For the owner's profile and the admin's store details. Only a service that is set up can be tested. */
const meta = {
  title: 'Loyalty/ConnectionsPanel',
  component: ConnectionsPanel,
  args: {
    connections: { status: 'ready', data: connections },
    now: TEXTS_NOW,
    onTest: accepts(),
  },
} satisfies Meta<typeof ConnectionsPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const InTrouble: Story = {
  args: { connections: { status: 'ready', data: connectionsInTrouble } },
  globals: { viewport: { value: 'phone' } },
};

export const Loading: Story = { args: { connections: { status: 'loading' } } };

export const TestsAConnection: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Test Connection to Clover' }));
    await expect(await canvas.findByText('Clover answered. The connection works.')).toBeVisible();
    await expect(args.onTest).toHaveBeenCalledWith('clover');
    await userEvent.click(canvas.getByText('Get replies instantly'));
    await expect(canvas.getByLabelText('Webhook Address')).toBeVisible();
  },
};
