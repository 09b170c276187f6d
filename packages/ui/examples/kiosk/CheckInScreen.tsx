import { UiProvider, type SubmitResult } from '@regulars/ui';
import { CheckInScreen } from '@regulars/ui/kiosk';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <UiProvider scale="kiosk">
      <CheckInScreen
        store={{ name: 'Juniper Coffee', initialPoints: 25 }}
        phone="+12025550101"
        // With no customer in the answer, the screen asks a newcomer to join.
        lookup={{ status: 'ready', data: { customer: { name: 'Maya Chen' } } }}
        today="2026-06-12"
        onSubmit={save}
        onRetry={() => console.log('Retry')}
        onExit={() => console.log('Exit')}
      />
    </UiProvider>
  );
}
