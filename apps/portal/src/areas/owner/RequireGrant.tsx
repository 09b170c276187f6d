import type { Me } from '@regulars/domain/accounts';
import { UNAUTHORIZED_PATH } from '@regulars/domain/session';
import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { useMe } from '../../auth/use-me';

/** A layout route for pages that a manager, or an admin who is viewing, could not use. */
export function RequireGrant({ refused }: { refused: NonNullable<Me['grant']>[] }): ReactNode {
  const grant = useMe().data?.grant;
  return grant && refused.includes(grant) ? (
    <Navigate to={UNAUTHORIZED_PATH} replace />
  ) : (
    <Outlet />
  );
}
