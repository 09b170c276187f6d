import { guardRedirect, type RouteGuard } from '@regulars/domain/session';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useAuth } from './use-auth';

/** A layout route that lets only the given roles through to the routes inside it. */
export function RequireRole(guard: RouteGuard): ReactNode {
  const redirect = guardRedirect(useAuth().session, guard, useLocation().pathname);
  return redirect ? <Navigate to={redirect} replace /> : <Outlet />;
}
