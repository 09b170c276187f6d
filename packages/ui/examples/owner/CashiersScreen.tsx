import type { SubmitResult } from '@regulars/ui';
import { CashiersScreen, type CashiersScreenProps } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  const [period, setPeriod] = useState<CashiersScreenProps['period']>('30d');
  return (
    <CashiersScreen
      team={{
        status: 'ready',
        data: {
          cashiers: [
            {
              id: 'dev',
              name: 'Dev Patel',
              email: 'dev@juniper.example',
              role: 'cashier',
              storeId: 'juniper',
              isActive: true,
              createdAt: '2026-03-02T17:00:00Z',
            },
          ],
          report: { totals: [], flags: [], unusualAmount: 50 },
        },
      }}
      period={period}
      onPeriodChange={setPeriod}
      tillAddress="https://juniper.example/auth/cashier"
      onCreate={save}
      onEdit={save}
      onResetPassword={save}
      onActiveChange={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
