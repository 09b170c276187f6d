import type { AuditEntry, AuditTopic } from '@regulars/domain/oversight';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { type RawBuilder, sql } from 'kysely';
import { containing, selectPage } from '../../platform/database/paging';
import type { Db } from '../../platform/database/tables';

export interface AuditFilter {
  search?: string;
  topic?: AuditTopic;
}

export type AuditRow = Omit<AuditEntry, 'createdAt'> & { createdAt: Date };

const TOPICS: Record<AuditTopic, RawBuilder<boolean>> = {
  stores: sql`target_type = 'store' and action <> 'store.keys_viewed'`,
  keys: sql`action = 'store.keys_viewed'`,
  owners: sql`target_type = 'store_owner'`,
  groups: sql`target_type = 'group'`,
  admins: sql`target_type = 'platform_admin'`,
  'in-store': sql`store_id is not null`,
};

const SEARCHED = ['actorName', 'targetLabel', 'targetId', 'stores.name'] as const;

export function selectAuditLog(
  db: Db,
  { search, topic }: AuditFilter,
  range: PageRange,
): Promise<Page<AuditRow>> {
  let query = db
    .selectFrom('auditLog')
    .leftJoin('stores', 'stores.id', 'auditLog.storeId')
    .select([
      'auditLog.id',
      'auditLog.createdAt',
      'actorName',
      'actorRole',
      'action',
      'targetId',
      'targetLabel',
      'details',
      'stores.name as storeName',
    ])
    .orderBy('auditLog.createdAt', 'desc')
    .orderBy('position', 'desc');
  if (topic) query = query.where(TOPICS[topic]);
  if (search)
    query = query.where((eb) =>
      eb.or(SEARCHED.map((column) => eb(column, 'ilike', containing(search)))),
    );
  return selectPage(query, range);
}
