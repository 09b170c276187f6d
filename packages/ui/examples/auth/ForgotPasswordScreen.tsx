import type { SubmitResult } from '@regulars/ui';
import { ForgotPasswordScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return <ForgotPasswordScreen sendsMail loginHref="/auth/dashboard" onRequest={save} />;
}
