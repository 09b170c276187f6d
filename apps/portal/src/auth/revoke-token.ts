import { logout } from '@regulars/domain/contract';
import { api } from '../api/api';

/** Ends a token's session on the server. Leaving never waits for it, and works offline too. */
export function revokeToken(token: string): void {
  api
    .server()
    .then(({ isRegulars }) => (isRegulars ? api.call(logout, {}, { token }) : undefined))
    .catch((error: unknown) => console.warn('The session could not be ended on the server', error));
}
