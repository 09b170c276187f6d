import type { SubmitResult } from '@regulars/ui';
import { OrdersScreen } from '@regulars/ui/cashier';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const order = {
  id: 'order-1',
  createdAt: '2026-06-12T16:28:00Z',
  customerName: 'Inés Ortega',
  customerPhone: '+12025550101',
  amount: 12.5,
  pointsAwarded: 25,
};

const now = new Date('2026-06-12T16:30:00Z');

export default function Example(): ReactNode {
  const [page, setPage] = useState(1);
  return (
    <OrdersScreen
      orders={{ status: 'ready', data: { items: [order], total: 1 } }}
      page={page}
      pageSize={20}
      now={now}
      onPageChange={setPage}
      onAwardPoints={() => console.log('Award points')}
      onRetry={() => console.log('Retry')}
      onVoid={save}
    />
  );
}
