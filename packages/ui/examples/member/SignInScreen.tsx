import type { SubmitResult } from '@regulars/ui';
import { SignInScreen } from '@regulars/ui/member';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <SignInScreen
      store={{ name: 'Juniper Coffee', subdomain: 'juniper', isOpen: true, wallets: [] }}
      today="2026-06-12"
      onLanguageChange={(language) => console.log(language)}
      onSendCode={() => Promise.resolve({ ok: true, made: { mayBeLate: false } })}
      onEnter={save}
    />
  );
}
