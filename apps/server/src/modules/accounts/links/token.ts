import type { Secrets } from '../../../platform/secrets';

/** Worked out from the link's id and the server's secret, so that a mail job or a retry need not store it. */
export function tokenOfLink(secrets: Secrets, id: string): string {
  return secrets.hash('link-token', id);
}

export function hashLinkToken(secrets: Secrets, token: string): string {
  return secrets.hash('link', token);
}

export function urlOfLink(secrets: Secrets, origin: string, id: string): string {
  return `${origin}/auth/set-password?token=${tokenOfLink(secrets, id)}`;
}
