import { recordAudit } from '../../platform/audit';
import { onViolation } from '../../platform/database/constraints';
import type { AccountRole, Db } from '../../platform/database/tables';
import type { Transaction } from '../../platform/database/transaction';
import { conflict, notFound } from '../../platform/errors';
import { endSessions } from '../auth/session-service';
import {
  type Account,
  insertAccount,
  selectAccountByEmail,
  selectAccountForUpdate,
  selectAnyAdmin,
  updateAccount,
} from './queries';

export type { Account };

interface NewAccount {
  role: AccountRole;
  storeId: string | null;
  name: string;
  email: string;
  /** From `hashPassword`, called before the transaction. */
  passwordHash: string;
}

const normaliseEmail = (email: string): string => email.trim().toLowerCase();

export async function createAccount(tx: Transaction, fields: NewAccount): Promise<Account> {
  const { role, storeId, name, passwordHash } = fields;
  const account = await insertAccount(tx.db, {
    role,
    storeId,
    name,
    email: normaliseEmail(fields.email),
    passwordHash,
    createdAt: tx.now,
    updatedAt: tx.now,
  }).catch(
    onViolation({
      accounts_email_unique: () =>
        conflict('An account with this email already exists', { code: 'email_taken', field: 'email' }),
      accounts_store_exists: () =>
        notFound(`Store with ID ${String(storeId)} not found`, { code: 'store_not_found', field: 'storeId' }),
    }),
  );
  auditAccount(tx, 'account.created', account);
  return account;
}

/** Ends the account's sessions, except the one in which it changes its own password. */
export async function setPassword(
  tx: Transaction,
  accountId: string,
  passwordHash: string,
  ownSessionId?: string,
): Promise<void> {
  const account = await updateAccount(tx.db, accountId, { passwordHash, updatedAt: tx.now });
  if (!account) throw notFound('Account not found');
  await endSessions(tx, accountId, ownSessionId);
  auditAccount(tx, ownSessionId ? 'account.password_changed' : 'account.password_reset', account);
}

export function findAccountByEmail(db: Db, email: string): Promise<Account | undefined> {
  return selectAccountByEmail(db, normaliseEmail(email));
}

/** The account as it is now, kept from changing until the transaction ends. */
export function holdAccount(tx: Transaction, id: string): Promise<Account | undefined> {
  return selectAccountForUpdate(tx.db, id);
}

export async function hasAdmin(db: Db): Promise<boolean> {
  return (await selectAnyAdmin(db)) !== undefined;
}

/** The fields that every kind of account shows. */
export function presentAccount(
  account: Account,
): Pick<Account, 'id' | 'name' | 'email' | 'role' | 'isActive'> & { createdAt: string } {
  const { id, name, email, role, isActive, createdAt } = account;
  return { id, name, email, role, isActive, createdAt: createdAt.toISOString() };
}

function auditAccount(tx: Transaction, action: string, { id, role, name }: Account): void {
  recordAudit(tx, { action, target: { type: role, id, label: name } });
}
