export const ROLES = ['platform_admin', 'store_owner', 'cashier', 'customer'] as const;
export type Role = (typeof ROLES)[number];

/** What routing knows of a signed-in browser. It steers the screens; the server grants access. */
export interface SessionFlags {
  role: Role;
  isDashboard: boolean;
}

export const LOGIN_PATHS = {
  store: '/auth/login',
  dashboard: '/auth/dashboard',
  cashier: '/auth/cashier',
} as const;

export type LoginPage = keyof typeof LOGIN_PATHS;

export const UNAUTHORIZED_PATH = '/unauthorized';

/** Where a session starts, or undefined when it has nowhere to go but a login page. */
export function homePath(session: SessionFlags | undefined): string | undefined {
  switch (session?.role) {
    case 'platform_admin':
      return session.isDashboard ? '/admin/dashboard' : undefined;
    case 'store_owner':
      return session.isDashboard ? '/owner/dashboard' : '/customer/entry';
    case 'cashier':
      return '/cashier/dashboard';
    default:
      return undefined;
  }
}

export function rootRedirect(session: SessionFlags | undefined): string {
  return homePath(session) ?? LOGIN_PATHS.store;
}

export interface RouteGuard {
  allowedRoles: readonly ('admin' | Exclude<Role, 'platform_admin'>)[];
  requireDashboard?: boolean;
  requireCustomerAccess?: boolean;
}

/** Where to send a visit to `path` instead, or undefined to let it through. */
export function guardRedirect(
  session: SessionFlags | undefined,
  guard: RouteGuard,
  path: string,
): string | undefined {
  if (!session) return /^\/cashier(\/|$)/.test(path) ? LOGIN_PATHS.cashier : LOGIN_PATHS.store;

  const role = session.role === 'platform_admin' ? 'admin' : session.role;
  if (!guard.allowedRoles.includes(role)) return UNAUTHORIZED_PATH;

  const isWrongMode = session.isDashboard ? guard.requireCustomerAccess : guard.requireDashboard;
  if (!isWrongMode) return undefined;
  // A cashier has one home only, and it is the page that just refused them.
  return role === 'cashier' ? UNAUTHORIZED_PATH : rootRedirect(session);
}
