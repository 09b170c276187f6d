import { UiProvider, type SubmitResult } from '@regulars/ui';
import { DashboardScreen } from '@regulars/ui/kiosk';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

const onRetry = (): void => console.log('Retry');

const now = new Date('2026-06-12T16:30:00Z');

export default function Example(): ReactNode {
  return (
    <UiProvider scale="kiosk">
      <DashboardScreen
        store={{ name: 'Juniper Coffee', pointsPerDollar: 2 }}
        customer={{ name: 'Maya Chen', phoneNumber: '+12025550101', pointsBalance: 138 }}
        rewards={{
          list: {
            status: 'ready',
            data: [{ id: 'drip', name: 'Drip coffee', pointsRequired: 60, isActive: true }],
          },
          onRedeem: save,
          onRetry,
        }}
        promotions={{ list: { status: 'ready', data: [] }, onRedeem: save, onRetry }}
        history={{
          redemptions: {
            list: { status: 'ready', data: { items: [], total: 0 } },
            onLoadMore: () => console.log('Load more'),
            onRetry,
          },
        }}
        now={now}
        onListChange={(list) => console.log('Now showing', list)}
        onRefresh={() => Promise.resolve()}
        onCheckout={() => Promise.resolve({ ok: true })}
        onDone={() => console.log('Done')}
      />
    </UiProvider>
  );
}
