import type { Page, PageRange } from '@regulars/domain/pagination';
import { holds, selectPage } from '../../platform/database/paging';
import type { Db } from '../../platform/database/tables';
import type { Account } from './queries';

export function selectAdmins(db: Db, search: string, range: PageRange): Promise<Page<Account>> {
  const query = db
    .selectFrom('accounts')
    .selectAll()
    .where('role', '=', 'platform_admin')
    .where((eb) => eb.or([holds(eb.ref('name'), search), holds(eb.ref('email'), search)]))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  return selectPage(query, range);
}

/** In id order, so that two admins who remove each other at once take turns. */
export function lockAdmins(db: Db): Promise<Account[]> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('role', '=', 'platform_admin')
    .orderBy('id')
    .forUpdate()
    .execute();
}
