import { LOGIN_PATHS, type LoginPage } from '@regulars/domain/session';

/** Where another device signs in. */
export function loginAddress(page: LoginPage): string {
  return `${window.location.origin}${LOGIN_PATHS[page]}`;
}
