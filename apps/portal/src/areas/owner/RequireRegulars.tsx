import { UnavailableScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { useServer } from '../../api/use-server';
import { NotFoundPage } from '../../app/NotFoundPage';

interface RequireRegularsProps {
  /** Names a page that the sidebar links on any server. Without it the page does not exist. */
  title?: string;
}

/** A layout route for pages whose calls only a Regulars server offers. */
export function RequireRegulars({ title }: RequireRegularsProps): ReactNode {
  if (useServer().isRegulars) return <Outlet />;
  return title ? <UnavailableScreen title={title} /> : <NotFoundPage />;
}
