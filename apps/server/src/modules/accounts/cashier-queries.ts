import type { Page, PageRange } from '@regulars/domain/pagination';
import { sql } from 'kysely';
import { selectPage } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { Account } from './queries';

/** Those who can sign in come first. */
export function selectCashiers(
  { db, store }: StoreTransaction,
  page: PageRange,
): Promise<Page<Account>> {
  const cashiers = db
    .selectFrom('accounts')
    .selectAll()
    .where('storeId', '=', store.id)
    .where('role', '=', 'cashier')
    .orderBy('isActive', 'desc')
    .orderBy(sql`lower(name)`)
    .orderBy('id');
  return selectPage(cashiers, page);
}
