import type { StaffRole } from '@regulars/domain/accounts';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { sql, type SelectQueryBuilder } from 'kysely';
import { selectPage } from '../../../platform/database/paging';
import type { Db, Tables } from '../../../platform/database/tables';
import type { StoreTransaction } from '../../../platform/database/transaction';
import type { Account } from '../queries';

export interface StaffFilter {
  roles: StaffRole[];
  /** Those who work at any of these. Left out, the whole program's. */
  storeIds?: readonly string[];
}

export type StaffAccount = Account & { role: StaffRole; storeIds: string[] };

function staff(
  db: Db,
  { roles, storeIds }: StaffFilter,
): SelectQueryBuilder<Tables, 'accounts', StaffAccount> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('role', 'in', roles)
    .$if(storeIds !== undefined, (query) =>
      query.where(sql<boolean>`store_ids && ${storeIds}::uuid[]`),
    )
    .$castTo<StaffAccount>();
}

/** Those who can sign in come first. */
export function selectStaff(
  { db }: StoreTransaction,
  filter: StaffFilter,
  page: PageRange,
): Promise<Page<StaffAccount>> {
  const ordered = staff(db, filter)
    .orderBy('isActive', 'desc')
    .orderBy(sql`lower(name)`)
    .orderBy('id');
  return selectPage(ordered, page);
}

export function selectStaffForUpdate(
  { db }: StoreTransaction,
  filter: StaffFilter,
  id: string,
): Promise<StaffAccount | undefined> {
  return staff(db, filter).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}
