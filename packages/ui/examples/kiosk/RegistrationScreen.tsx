import { UiProvider } from '@regulars/ui';
import { RegistrationScreen } from '@regulars/ui/kiosk';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <UiProvider scale="kiosk">
      <RegistrationScreen
        store={{ name: 'Juniper Coffee' }}
        today="2026-06-12"
        onRegister={({ name }) => console.log('Register', name)}
        onExit={() => console.log('Exit')}
      />
    </UiProvider>
  );
}
