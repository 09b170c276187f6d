import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Badge } from '../../primitives/Badge/Badge';
import { Button } from '../../primitives/Button/Button';
import { Table } from '../../primitives/Table/Table';
import type { SubmitResult } from '../Form/submit-result';
import { useSteadyRows } from './use-steady-rows';

/**
 * `useSteadyRows` keeps a row that was acted on in its place for five seconds, so that the next row
 * does not slide under the finger. Show the outcome where the button was, and put Undo elsewhere.
 */
const meta = {
  title: 'Patterns/Steady rows',
  parameters: { layout: 'padded' },
  render: function Orders() {
    const [orders, setOrders] = useState(['Latte', 'Bun', 'Beans']);
    const steady = useSteadyRows<string, 'Served'>(orders, { rowKey: String });

    function serve(order: string): Promise<SubmitResult> {
      setOrders([`Another ${order.toLowerCase()}`, ...orders.filter((other) => other !== order)]);
      return Promise.resolve({ ok: true });
    }

    return (
      <Table
        label="Orders"
        columns={[{ key: 'order', header: 'Order', isRowHeader: true, cell: String }]}
        rows={steady.rows}
        rowKey={String}
        rowActions={(order) =>
          steady.isGone(order) ? (
            <Badge tone="positive">{steady.outcomeOf(order)}</Badge>
          ) : (
            <Button
              size="sm"
              aria-label={`Serve ${order}`}
              onPress={() => void steady.act(order, 'Served', () => serve(order))}
            >
              Serve
            </Button>
          )
        }
      />
    );
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas, userEvent }) => {
    const orders = (): unknown[] => canvas.getAllByRole('rowheader').map((row) => row.textContent);

    await userEvent.click(canvas.getByRole('button', { name: 'Serve Latte' }));
    await expect(await canvas.findByRole('row', { name: 'Latte Served' })).toBeVisible();
    await expect(orders()).toEqual(['Latte', 'Bun', 'Beans', 'Another latte']);
    await waitFor(() => expect(orders()).toEqual(['Another latte', 'Bun', 'Beans']));
  },
};
