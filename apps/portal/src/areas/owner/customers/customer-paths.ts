import { authStore } from '../../../auth/auth-store';

export const CUSTOMERS_PATH = '/owner/manage-customers';
export const IMPORT_PATH = `${CUSTOMERS_PATH}/import`;

export function memberPath(id: string): string {
  return `${CUSTOMERS_PATH}/${id}`;
}

// In memory, since a search may be a phone number. It is kept for the session that made it.
let lastList: { search: string; token: string | undefined } | undefined;

export function rememberList(search: string): void {
  lastList = { search, token: authStore.get().session?.token };
}

/** The list as it was left: its search, filter, order and page. */
export function listPath(): string {
  const isOwn = lastList?.token === authStore.get().session?.token;
  return CUSTOMERS_PATH + (lastList && isOwn ? lastList.search : '');
}
