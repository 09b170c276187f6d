import { LOGIN_PATHS } from '@regulars/domain/session';
import { ToastProvider } from '@regulars/ui';
import { OwnerLayout } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useServer } from '../../api/use-server';
import { PageBoundary } from '../../app/PageBoundary';
import { useAuth } from '../../auth/use-auth';
import { useMe } from '../../auth/use-me';

export function OwnerShell(): ReactNode {
  const { signOut } = useAuth();
  const me = useMe().data;
  return (
    <ToastProvider>
      <OwnerLayout
        storeName={me?.store.name}
        ownerName={me?.name ?? undefined}
        hasAddedPages={useServer().isRegulars}
        currentPath={useLocation().pathname}
        onLogout={() => signOut(LOGIN_PATHS.store)}
      >
        <PageBoundary>
          <Outlet />
        </PageBoundary>
      </OwnerLayout>
    </ToastProvider>
  );
}
