import type { LoginPage } from '@regulars/domain/session';

// It outlasts the session on purpose, and names nobody.
const KEY = 'usual_login';

export function rememberLogin(page: LoginPage): void {
  localStorage.setItem(KEY, page);
}

/** The login page that this device last signed in at. */
export function usualLogin(): LoginPage {
  const page = localStorage.getItem(KEY);
  return page === 'dashboard' || page === 'cashier' ? page : 'store';
}
