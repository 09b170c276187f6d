import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { expect, screen, waitFor } from 'storybook/test';
import { IconButton } from '../IconButton/IconButton';
import { Tooltip } from './Tooltip';

/**
 * A hint for a control whose purpose is not plain. Touch screens never show it.
 *
 * **Keyboard:** it appears on focus, and Escape hides it.
 */
const meta = {
  title: 'Primitives/Tooltip',
  component: Tooltip,
  args: {
    label: 'Every customer, as a CSV file',
    placement: 'right',
    children: <IconButton icon={Download} label="Export" variant="outline" />,
  },
} satisfies Meta<typeof Tooltip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await waitFor(() => expect(canvas.getByRole('button')).toHaveAccessibleDescription(args.label));
  },
};

export const EscapeHides: Story = {
  play: async ({ userEvent }) => {
    await userEvent.tab();
    await screen.findByRole('tooltip');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
  },
};
