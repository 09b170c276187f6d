import { UiProvider, type SubmitResult } from '@regulars/ui';
import { EntryScreenBase, LogoutDialog } from '@regulars/ui/kiosk';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <UiProvider scale="kiosk">
      <EntryScreenBase
        // To load it on demand, pass a component that wraps React.lazy in Suspense.
        dialog={LogoutDialog}
        store={{ name: 'Juniper Coffee', pointsPerDollar: 2 }}
        onCheckIn={save}
        onLogout={() => console.log('Log out')}
      />
    </UiProvider>
  );
}
