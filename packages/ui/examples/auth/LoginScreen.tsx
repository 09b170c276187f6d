import type { SubmitResult } from '@regulars/ui';
import { LoginScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <LoginScreen
      page="dashboard"
      hrefs={{ store: '/login', dashboard: '/login/dashboard', cashier: '/login/cashier' }}
      onSignIn={save}
    />
  );
}
