import type { PlatformAdmin } from '@regulars/domain/accounts';
import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Transaction } from '../../platform/database/transaction';
import { conflict, notFound } from '../../platform/errors';
import { lockAdmins, selectAdmins } from './admin-queries';
import { deleteAccount } from './queries';
import { auditAccount, presentAccount } from './service';

export async function listAdmins(
  tx: Transaction,
  range: PageRange,
  search = '',
): Promise<Page<PlatformAdmin>> {
  const { items, total } = await selectAdmins(tx.db, search, range);
  return { items: items.map(presentAccount), total };
}

export async function removeAdmin(tx: Transaction, id: string): Promise<void> {
  const admins = await lockAdmins(tx.db);
  const admin = admins.find((candidate) => candidate.id === id);
  if (!admin) throw notFound(`No admin has the ID ${id}`);
  if (admins.length === 1)
    throw conflict('The last administrator cannot be removed', { code: 'last_admin' });
  await deleteAccount(tx.db, id);
  await auditAccount(tx, 'removed', admin, { email: admin.email });
}
