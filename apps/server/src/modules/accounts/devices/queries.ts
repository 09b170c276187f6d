import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { selectPage } from '../../../platform/database/paging';
import type { AccountRole, SessionsTable, Tables } from '../../../platform/database/tables';
import type { StoreTransaction } from '../../../platform/database/transaction';

export interface DeviceRow extends Pick<
  SessionsTable,
  'kind' | 'userAgent' | 'createdAt' | 'lastSeenAt'
> {
  id: string;
  name: string;
  role: AccountRole;
}

/** An owner manages the store's kiosks and tills, but not a fellow owner's dashboard. */
function isManaged(
  eb: ExpressionBuilder<Tables, 'sessions' | 'accounts'>,
  { store, actor, now }: StoreTransaction,
): Expression<SqlBool> {
  return eb.and([
    eb('sessions.storeId', '=', store.id),
    eb('accounts.id', '=', eb.ref('sessions.accountId')),
    eb('expiresAt', '>', now),
    eb.or([eb('kind', '=', 'kiosk'), eb('role', '=', 'cashier'), eb('accountId', '=', actor.id)]),
  ]);
}

export function selectDevices(tx: StoreTransaction, page: PageRange): Promise<Page<DeviceRow>> {
  const devices = tx.db
    .selectFrom(['sessions', 'accounts'])
    .select([
      'sessions.id',
      'kind',
      'userAgent',
      'sessions.createdAt',
      'lastSeenAt',
      'name',
      'role',
    ])
    .where((eb) => isManaged(eb, tx))
    .orderBy('lastSeenAt', 'desc')
    .orderBy('sessions.id');
  return selectPage(devices, page);
}

export function deleteDevice(
  tx: StoreTransaction,
  id: string,
): Promise<{ name: string } | undefined> {
  return tx.db
    .deleteFrom('sessions')
    .using('accounts')
    .where('sessions.id', '=', id)
    .where((eb) => isManaged(eb, tx))
    .returning('accounts.name')
    .executeTakeFirst();
}
