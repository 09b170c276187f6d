import type { SubmitResult } from '@regulars/ui';
import { StoreHealthScreen } from '@regulars/ui/admin';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <StoreHealthScreen
      stores={{
        status: 'ready',
        data: {
          total: 1,
          items: [
            {
              id: 'juniper',
              name: 'Juniper Coffee',
              subdomain: 'juniper',
              isActive: true,
              lastSaleAt: null,
              activeMembers: 0,
              textsUsed: 0,
              textLimit: 1000,
              connections: [],
            },
          ],
        },
      }}
      pageSize={50}
      view={{ query: '', page: 1, sort: 'name', direction: 'ascending' }}
      now={new Date()}
      onViewChange={(change) => console.log(change)}
      onViewAsOwner={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
