import type { Caller } from '@regulars/domain/contract';
import { CompiledQuery } from 'kysely';
import { after, DAY, HOUR, MINUTE } from '../clock';
import type { StoreSettings } from '../database/store-settings';
import type { AccountRole, SessionsTable } from '../database/tables';
import { forbidden, type HttpError, unauthorized } from '../errors';
import type { Secrets } from '../secrets';
import type { Services } from '../services';

export type SessionKind = SessionsTable['kind'];

export interface Session {
  id: string;
  caller: Caller;
  account: { id: string; name: string; email: string; role: AccountRole };
  /** Null for admins. */
  store: StoreSettings | null;
}

const IDLE_LIMIT: Record<SessionKind, number> = { dashboard: 12 * HOUR, kiosk: 30 * DAY };
const CALLERS = { platform_admin: 'admin', store_owner: 'owner', cashier: 'cashier' } as const;

const FIND_SESSION = `
  select (store).*, session_id, kind, last_seen_at, account_id, account_name, email, role
  from find_session($1, $2)`;

interface SessionRow extends StoreSettings {
  sessionId: string;
  kind: SessionKind;
  lastSeenAt: Date;
  accountId: string;
  accountName: string;
  email: string;
  role: AccountRole;
}

export function hashToken(secrets: Secrets, token: string): string {
  return secrets.hash('session', token);
}

export function sessionExpiry(kind: SessionKind, lastSeenAt: Date): Date {
  return after(lastSeenAt, IDLE_LIMIT[kind]);
}

export function inactiveStore(): HttpError {
  return forbidden('This store is not active', { code: 'store_inactive' });
}

/** A token is found by a keyed hash of its whole text, so an altered one matches no session. */
export async function authenticate(
  { database, clock, secrets }: Services,
  authorization: string | undefined,
): Promise<Session> {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1];
  if (!token) throw unauthorized();

  const now = clock.now();
  const { rows } = await database.unscoped.executeQuery<SessionRow>(
    CompiledQuery.raw(FIND_SESSION, [hashToken(secrets, token), now]),
  );
  if (!rows[0]) throw unauthorized();
  const { sessionId, kind, lastSeenAt, accountId, accountName, email, role, ...store } = rows[0];

  if (now >= after(lastSeenAt, MINUTE)) {
    await database.unscoped
      .updateTable('sessions')
      .set({ lastSeenAt: now, expiresAt: sessionExpiry(kind, now) })
      .where('id', '=', sessionId)
      .execute();
  }
  return {
    id: sessionId,
    caller: kind === 'kiosk' ? 'kiosk' : CALLERS[role],
    account: { id: accountId, name: accountName, email, role },
    store: role === 'platform_admin' ? null : store,
  };
}
