import type { SubmitResult } from '@regulars/ui';
import { CardScreen } from '@regulars/ui/member';
import type { ReactNode } from 'react';

// Stands in for your request. To refuse, answer { ok: false, errors }.
const save = (): Promise<SubmitResult> => Promise.resolve({ ok: true });

export default function Example(): ReactNode {
  return (
    <CardScreen
      store={{ name: 'Juniper Coffee', subdomain: 'juniper', isOpen: true, wallets: [] }}
      card={{
        id: 'maya',
        name: 'Maya Chen',
        phoneNumber: '+12025550101',
        pointsBalance: 138,
        memberCode: '0418273645',
        smsConsent: false,
        isOptedOut: false,
        standing: { localTime: '2026-06-12T10:00', yearSpend: 0, isCoolingDown: false, gifts: [] },
        rewards: [{ id: 'latte', name: 'Free latte', pointsRequired: 150, isActive: true }],
      }}
      history={{ onLoadMore: save }}
      referralLink="https://rewards.example/m/juniper?ref=K7M4QX9T"
      onLanguageChange={(language) => console.log(language)}
      onAddToWallet={save}
      onConsentChange={save}
      onDownload={save}
      onErase={save}
      onSignOut={() => console.log('Sign out')}
    />
  );
}
