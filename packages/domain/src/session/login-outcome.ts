import type { LoginPage, SessionFlags } from './navigation';

export type LoginOutcome = { ok: true; session: SessionFlags } | { ok: false; message: string };

export const LOGIN_REFUSED = 'Invalid credentials or insufficient permissions';

const refuse = (message: string): LoginOutcome => ({ ok: false, message });

/** What follows a right password, by the page it was typed on and the account's role. */
export function loginOutcome(page: LoginPage, role: string): LoginOutcome {
  if (role === 'store_owner' && page !== 'cashier') {
    return { ok: true, session: { role, isDashboard: page === 'dashboard' } };
  }
  if (
    (role === 'platform_admin' && page === 'dashboard') ||
    (role === 'cashier' && page === 'cashier')
  ) {
    return { ok: true, session: { role, isDashboard: true } };
  }
  if (role === 'platform_admin' && page === 'store') {
    return refuse('Platform administrators must use the Admin Dashboard login page.');
  }
  if (role === 'customer' && page === 'dashboard') {
    return refuse(
      'Customer accounts cannot access the admin portal. Please use the store check-in interface.',
    );
  }
  return refuse(LOGIN_REFUSED);
}

/** Words a failed login call. `status` is undefined when no answer came. */
export function loginFailureMessage(
  page: LoginPage,
  status: number | undefined,
  serverMessage?: string,
): string {
  switch (status) {
    case undefined:
      return 'Network error. Please check your connection';
    case 401:
      return 'Invalid email or password';
    case 403:
      return page === 'dashboard'
        ? 'Access denied. This account does not have admin privileges.'
        : 'Account is not active or has been suspended';
    case 404:
      return 'Account not found';
    case 429:
      return 'Too many login attempts. Please try again later';
    default:
      return serverMessage ?? 'An error occurred during login';
  }
}
