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

// Every call runs this, so it skips the query builder.
const FIND_SESSION = `
  select stores.*, sessions.id as session_id, sessions.kind, sessions.last_seen_at,
    accounts.id as account_id, accounts.name as account_name, accounts.email, accounts.role
  from sessions
  join accounts on accounts.id = sessions.account_id and accounts.is_active
    and accounts.store_id is not distinct from sessions.store_id
  left join stores on stores.id = sessions.store_id
  where sessions.token_hash = $1 and sessions.expires_at > $2`;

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
