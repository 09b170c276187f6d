import type { SubmitResult } from '@regulars/ui';
import { MemberPageScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <MemberPageScreen
      page={{
        status: 'ready',
        data: {
          store: { name: 'Juniper Coffee', subdomain: 'juniper', isOpen: true, wallets: [] },
          address: 'https://rewards.example/m/juniper',
          choices: { language: 'en', confirmRedemptionsAbove: null },
        },
      }}
      actions={{ onLogoChange: save, onSave: save }}
      onPrint={() => window.print()}
      onRetry={() => console.log('Retry')}
    />
  );
}
