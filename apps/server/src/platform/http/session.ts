import { randomBytes } from 'node:crypto';
import type { Scope } from '@regulars/domain/connections';
import type { Caller } from '@regulars/domain/contract';
import { CompiledQuery } from 'kysely';
import type { Actor } from '../actor';
import { after, DAY, HOUR, MINUTE } from '../clock';
import type { StoreSettings } from '../database/store-settings';
import type { AccountRole, SessionsTable } from '../database/tables';
import { forbidden, unauthorized, type HttpError } from '../errors';
import type { Secrets } from '../secrets';
import type { Services } from '../services';

export type SessionKind = SessionsTable['kind'];

/** What clients are told. Released ones know no managers. */
export type TokenRole = Exclude<AccountRole, 'manager'>;

export interface Session {
  id: string;
  caller: Caller;
  /** A paired kiosk, a member and a key have no account, and stand in for one with their own id and a name. */
  account: { id: string; name: string; email: string; role?: TokenRole; storeIds?: string[] };
  /** Narrows what an `owner` may call. */
  grant?: 'manager' | 'viewer';
  /** Of an API key. */
  scopes?: readonly Scope[];
  /** Null for admins. */
  store: StoreSettings | null;
}

/** Tokens that a module issues, and knows by how they start. */
export interface TokenKind {
  prefix: string;
  findSession: (services: Services, token: string) => Promise<Session | undefined>;
}

const IDLE_LIMIT: Record<SessionKind, number> = {
  dashboard: 12 * HOUR,
  kiosk: 30 * DAY,
  view: HOUR,
};
const CALLERS = { platform_admin: 'admin', store_owner: 'owner', cashier: 'cashier' } as const;

const FIND_SESSION = `
  select (store).*, session_id, kind, last_seen_at, account_id, account_name, email, role,
    account_store_ids
  from find_session($1, $2)`;

interface SessionRow extends StoreSettings {
  sessionId: string;
  kind: SessionKind;
  lastSeenAt: Date;
  accountId: string;
  accountName: string;
  email: string;
  role: AccountRole;
  accountStoreIds: string[] | null;
}

export function hashToken(secrets: Secrets, token: string): string {
  return secrets.hash('session', token);
}

export function sessionExpiry(kind: SessionKind, lastSeenAt: Date): Date {
  return after(lastSeenAt, IDLE_LIMIT[kind]);
}

export function tokenRole(role: AccountRole, kind: SessionKind): TokenRole {
  return role === 'manager' || kind === 'view' ? 'store_owner' : role;
}

function grantOf(role: AccountRole, kind: SessionKind): Session['grant'] {
  if (kind === 'view') return 'viewer';
  return role === 'manager' && kind === 'dashboard' ? 'manager' : undefined;
}

export function actorOf({ account: { id, name, role, storeIds }, caller, grant }: Session): Actor {
  return {
    id: role ? id : null,
    name,
    storeIds,
    role: grant === 'viewer' ? 'admin' : (grant ?? caller),
  };
}

export function inactiveStore(): HttpError {
  return forbidden('This store is not active', { code: 'store_inactive' });
}

export async function authenticate(
  services: Services,
  authorization: string | undefined,
): Promise<Session> {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1];
  if (!token) throw unauthorized();
  const kind = services.tokenKinds.find(({ prefix }) => token.startsWith(prefix));
  const session = await (kind?.findSession ?? findStaffSession)(services, token);
  if (!session) throw unauthorized();
  return session;
}

/** A token is found by a keyed hash of its whole text, so an altered one matches no session. */
async function findStaffSession(
  { database, clock, secrets }: Services,
  token: string,
): Promise<Session | undefined> {
  const now = clock.now();
  const { rows } = await database.unscoped.executeQuery<SessionRow>(
    CompiledQuery.raw(FIND_SESSION, [hashToken(secrets, token), now]),
  );
  if (!rows[0]) return undefined;
  const {
    sessionId,
    kind,
    lastSeenAt,
    accountId,
    accountName,
    email,
    role,
    accountStoreIds,
    ...store
  } = rows[0];

  if (now >= after(lastSeenAt, MINUTE)) {
    await database.unscoped
      .updateTable('sessions')
      .set({ lastSeenAt: now, expiresAt: sessionExpiry(kind, now) })
      .where('id', '=', sessionId)
      .execute();
  }
  const shownRole = tokenRole(role, kind);
  return {
    id: sessionId,
    caller: kind === 'kiosk' ? 'kiosk' : CALLERS[shownRole],
    grant: grantOf(role, kind),
    account: {
      id: accountId,
      name: accountName,
      email,
      role: shownRole,
      storeIds: accountStoreIds ?? undefined,
    },
    store: shownRole === 'platform_admin' ? null : store,
  };
}

export function newToken(prefix: string): string {
  return prefix + randomBytes(32).toString('base64url');
}
