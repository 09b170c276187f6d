import type { AccountDetails, Cashier } from '@regulars/domain/accounts';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { changesBetween } from '../../platform/changes';
import type { StoreTransaction } from '../../platform/database/transaction';
import { endSessions } from './sessions/session-service';
import { selectCashiers } from './cashier-queries';
import { updateAccount, type Account } from './queries';
import {
  auditAccount,
  createAccount,
  holdAccountAs,
  presentAccount,
  refuseConflicts,
} from './service';

function presentCashier({ store }: StoreTransaction, account: Account): Cashier {
  return { ...presentAccount(account), role: 'cashier', storeId: store.id };
}

export async function listCashiers(tx: StoreTransaction, page: PageRange): Promise<Page<Cashier>> {
  const { items, total } = await selectCashiers(tx, page);
  return { items: items.map((account) => presentCashier(tx, account)), total };
}

export async function createCashier(
  tx: StoreTransaction,
  details: AccountDetails,
  passwordHash: string,
): Promise<Cashier> {
  const fields = { ...details, role: 'cashier', storeId: tx.store.id, passwordHash } as const;
  return presentCashier(tx, await createAccount(tx, fields));
}

export async function updateCashier(
  tx: StoreTransaction,
  id: string,
  change: Partial<Pick<Cashier, 'name' | 'email' | 'isActive'>>,
): Promise<Cashier> {
  const before = await holdAccountAs(tx, 'cashier', id);
  const cashier = { ...before, ...change };
  const { isActive, ...details } = changesBetween(before, cashier);
  await updateAccount(tx.db, id, { ...change, updatedAt: tx.now }).catch(
    refuseConflicts(tx.store.id),
  );

  // Deleting the sessions, and not only refusing them, keeps them dead after a reactivation.
  if (!cashier.isActive) await endSessions(tx, id);
  if (isActive) await auditAccount(tx, cashier.isActive ? 'activated' : 'deactivated', cashier);
  if (Object.keys(details).length > 0) await auditAccount(tx, 'updated', cashier, details);
  return presentCashier(tx, cashier);
}
