import { Page, type SubmitResult } from '@regulars/ui';
import { CashierLayout } from '@regulars/ui/cashier';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const now = new Date('2026-06-12T16:30:00Z');

const checkout = {
  id: 'checkout-1',
  customerId: 'ines',
  customerName: 'Inés Ortega',
  customerPhone: '+12025550101',
  timestamp: '2026-06-12T16:29:00Z',
  processed: false,
};

export default function Example(): ReactNode {
  return (
    <CashierLayout
      hrefs={{ dashboard: '/cashier/dashboard', orders: '/cashier/orders' }}
      currentPath="/cashier/orders"
      email="theo@juniper.example"
      waiting={{
        checkouts: { status: 'ready', data: [checkout] },
        now,
        onServe: ({ customerName }) => console.log('Serve', customerName),
        onDismiss: save,
        onNewAward: () => console.log('New award'),
      }}
      onLogout={() => console.log('Log out')}
    >
      <Page title="Orders" />
    </CashierLayout>
  );
}
