import type { Customer } from '@regulars/domain/customers';
import { localDate } from '@regulars/domain/time';
import { RegistrationScreen } from '@regulars/ui/kiosk';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { SessionCache } from '../../api/SessionCache';
import { useNow } from '../../hooks/use-now';
import { CustomerDashboard } from './CustomerDashboard';
import { KIOSK_PATHS } from './paths';
import { guestFrom, readSavedCustomer } from './saved-customer';
import { ABANDONED_FORM_SECONDS, useIdleTimeout } from './use-idle-timeout';
import { useKiosk, type Kiosk } from './use-kiosk';
import { endVisit, useLeave } from './visit';

function GuestRegistration({
  kiosk,
  onRegistered,
}: {
  kiosk: Kiosk;
  onRegistered: (guest: Customer) => void;
}): ReactNode {
  const leave = useLeave();
  const now = useNow();
  // Clears whatever an abandoned visit left in storage.
  useEffect(endVisit, []);
  useIdleTimeout({ seconds: ABANDONED_FORM_SECONDS, onIdle: leave });

  return (
    <RegistrationScreen
      store={kiosk.store}
      isOffline={kiosk.isOffline}
      onLanguageChange={kiosk.onLanguageChange}
      today={localDate(now, kiosk.store.timezone)}
      onRegister={(registration) => onRegistered(guestFrom(registration))}
      onExit={leave}
    />
  );
}

export function DashboardPage(): ReactNode {
  const kiosk = useKiosk();
  const [customer, setCustomer] = useState(() => readSavedCustomer(kiosk.storeSubdomain));

  const { isVisit }: Record<string, unknown> = { ...(useLocation().state as object) };

  // The browser's history has led back to a visit that is over.
  if (!customer && isVisit) return <Navigate to={KIOSK_PATHS.entry} replace />;
  if (kiosk.isStarting) return null;
  if (!customer) return <GuestRegistration kiosk={kiosk} onRegistered={setCustomer} />;
  // Whatever is fetched about the customer goes when this page does, late answers included.
  return (
    <SessionCache>
      <CustomerDashboard kiosk={kiosk} saved={customer} />
    </SessionCache>
  );
}
