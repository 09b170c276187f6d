import type { SubmitResult } from '@regulars/ui';
import { TeamScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <TeamScreen
      team={{
        status: 'ready',
        data: {
          staff: [],
          report: { totals: [], flags: [], unusualAmount: 50 },
          places: {
            stores: [{ id: 'juniper', name: 'Juniper Coffee' }],
            currentId: 'juniper',
            mayAddManagers: true,
          },
        },
      }}
      devices={{ status: 'ready', data: [] }}
      addresses={{
        till: 'https://juniper.example/auth/cashier',
        pairing: 'https://juniper.example/auth/pair',
      }}
      period="30d"
      onPeriodChange={(period) => console.log(period)}
      now={new Date()}
      onCreate={save}
      onChange={save}
      onInviteAgain={save}
      onResetPassword={save}
      onPair={save}
      onRevoke={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
