import type { SubmitResult } from '@regulars/ui';
import { SetPasswordScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <SetPasswordScreen
      link={{
        status: 'ready',
        data: { purpose: 'invitation', name: 'Ida Nakamura', email: 'ida@juniper.example' },
      }}
      loginHref="/auth/dashboard"
      forgotHref="/auth/forgot-password"
      onSubmit={save}
      onRetry={() => console.log('Retry')}
    />
  );
}
