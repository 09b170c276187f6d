import { DoubleTapGuard, UiProvider } from '@regulars/ui';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { AuthProvider } from '../auth/AuthProvider';
import { AppRoutes } from './AppRoutes';
import { RouterLink } from './RouterLink';

export function App(): ReactNode {
  return (
    <BrowserRouter>
      <UiProvider linkComponent={RouterLink} isFullPage>
        <AuthProvider>
          <AppRoutes />
        </AuthProvider>
        <DoubleTapGuard />
      </UiProvider>
    </BrowserRouter>
  );
}
