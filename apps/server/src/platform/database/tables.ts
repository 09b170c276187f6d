import type { ColumnType, Generated, Kysely } from 'kysely';
import type { Actor } from '../actor';
import type { TotalsTable } from './totals';

/** A `jsonb` column: written as `JSON.stringify(value)`, read back parsed. */
export type Json<T> = ColumnType<T, string, string>;

/**
 * Every table, in camelCase; SQL sees snake_case. A module adds its own from its `tables.ts`, by
 * declaration merging.
 */
export interface Tables {
  stores: StoresTable;
  accounts: AccountsTable;
  sessions: SessionsTable;
  idempotencyKeys: IdempotencyKeysTable;
  jobs: JobsTable;
  auditLog: AuditLogTable;
  totals: TotalsTable;
  installation: { name: 'secretCheck' | 'lastingKey' | 'demo'; value: string };
}

export type Db = Kysely<Tables>;

export interface StoresTable {
  id: Generated<string>;
  name: string;
  subdomain: string;
  /** Null when the service is not connected. */
  cloverApiKeyEncrypted: string | null;
  ghlApiKeyEncrypted: string | null;
  ghlFineTokenEncrypted: string | null;
  cloverMerchantId: string | null;
  ghlLocationId: string | null;
  /** Points per dollar, times 100. */
  rateHundredths: number;
  referralPoints: number;
  isReferralEnabled: boolean;
  /** The referrer's percentage of each purchase, times 100. */
  referralPercentHundredths: number;
  smsLimit: number;
  initialPoints: number;
  orderingSystem: 'clover' | 'internal';
  isActive: boolean;
  /** When it was last switched off. */
  deactivatedAt: Date | null;
  /** Set while the rows of a deleted store are being removed. No call sees it any more. */
  deletedAt: Date | null;
  timezone: string;
  pointsExpiryDays: number;
  /** When expiry was last switched on or shortened. Nobody's period starts earlier. */
  expiryClockStartedAt: Date;
  /** The first day of the latest month that the books have reached. Earlier months are closed. */
  openMonth: string | null;
  brandColor: string | null;
  createdAt: Date;
  updatedAt: Date;
}

export type AccountRole = 'platform_admin' | 'store_owner' | 'cashier';

export interface AccountsTable {
  id: Generated<string>;
  /** Null for admins. */
  storeId: string | null;
  role: AccountRole;
  name: string;
  /** Lowercase, and unique across roles. */
  email: string;
  passwordHash: string;
  isActive: Generated<boolean>;
  createdAt: Date;
  updatedAt: Date;
}

export interface SessionsTable {
  id: Generated<string>;
  accountId: string;
  storeId: string | null;
  kind: 'dashboard' | 'kiosk';
  tokenHash: string;
  userAgent: string | null;
  createdAt: Date;
  /** Accurate to a minute. */
  lastSeenAt: Date;
  expiresAt: Date;
}

interface IdempotencyKeysTable {
  /** Null for an admin's call. */
  storeId: string | null;
  key: string;
  requestHash: string;
  answer: Json<unknown>;
  createdAt: Date;
}

export interface JobsTable {
  id: Generated<string>;
  storeId: string | null;
  name: string;
  /** While a job with this name and key waits or runs, another is not added. */
  key: string | null;
  payload: Json<unknown>;
  runAt: Date;
  /** What the clock said when `runAt` was set. */
  scheduledAt: Date | null;
  attempts: Generated<number>;
  lastError: string | null;
  /** Set when the last attempt has failed. */
  failedAt: Date | null;
}

export interface AuditLogTable {
  id: Generated<string>;
  /** Orders entries made at the same moment. */
  position: Generated<number>;
  storeId: string | null;
  actorId: string | null;
  actorRole: Actor['role'];
  actorName: string;
  action: string;
  targetType: string | null;
  targetId: string | null;
  targetLabel: string | null;
  details: Json<Record<string, unknown>>;
  createdAt: Date;
}
