import { DialogWatcher, DoubleTapGuard, UiProvider } from '@regulars/ui';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { endIntent } from '../api/once-per-dialog';
import { AuthProvider } from '../auth/AuthProvider';
import { AppRoutes } from './AppRoutes';
import { RouterLink } from './RouterLink';

export function App(): ReactNode {
  return (
    <BrowserRouter>
      <UiProvider linkComponent={RouterLink} isFullPage>
        <AuthProvider>
          <DialogWatcher onClose={endIntent}>
            <AppRoutes />
          </DialogWatcher>
        </AuthProvider>
        <DoubleTapGuard />
      </UiProvider>
    </BrowserRouter>
  );
}
