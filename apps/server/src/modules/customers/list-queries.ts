import type { MemberSearch, MemberSort, SortDirection } from '@regulars/domain/members';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { PresentMember } from '../members/service';
import { matching } from './search-queries';

export type Segment =
  | { awaySince: Date }
  | { birthdayMonth: number }
  /** Points whose expiry clock started in this span. */
  | { clockFrom: Date | undefined; clockBefore: Date };

export interface Selection {
  search: MemberSearch | undefined;
  segment: Segment | undefined;
  sort: MemberSort;
  direction: SortDirection;
}

const SORT_KEYS: Record<MemberSort, RawBuilder<unknown>> = {
  name: sql`name_key`,
  points: sql`balance`,
  lastVisit: sql`coalesce(last_visit_at, '-infinity')`,
  joined: sql`created_at`,
};

function inSegment(segment: Segment): RawBuilder<SqlBool> {
  if ('awaySince' in segment) {
    return sql`coalesce(last_visit_at, created_at) < ${segment.awaySince}`;
  }
  if ('birthdayMonth' in segment) {
    return sql`date_part('month', birthday) = ${segment.birthdayMonth}`;
  }
  return sql`balance > 0 and expiry_clock_started_at < ${segment.clockBefore}
    and expiry_clock_started_at >= ${segment.clockFrom ?? '-infinity'}`;
}

function conditionOf(storeId: string, { search, segment }: Selection): RawBuilder<SqlBool> {
  // Naming the store lets the row-level policy be checked once, instead of for every row.
  const present = sql`store_id = ${storeId} and phone is not null`;
  const parts = [present, search && matching(search), segment && inSegment(segment)];
  return sql`${sql.join(parts.filter(Boolean), sql` and `)}`;
}

export async function selectMembers(
  { db, store }: StoreTransaction,
  selection: Selection,
  { limit, offset }: PageRange,
): Promise<Page<PresentMember>> {
  const condition = conditionOf(store.id, selection);
  const sortKey = SORT_KEYS[selection.sort];
  const direction = selection.direction === 'ascending' ? sql`asc` : sql`desc`;
  // Left alone, the planner may walk the sort's index in the hope of meeting a rare match early.
  const fence = selection.search || selection.segment ? sql`offset 0` : sql``;

  const [{ rows }, { total }] = await Promise.all([
    sql<PresentMember>`
      select customers.* from (
        select * from (select id, ${sortKey} as sort_key from customers where ${condition} ${fence}) found
        order by sort_key ${direction}, id ${direction} limit ${limit} offset ${offset}) page,
      lateral (select * from customers where id = page.id offset 0) customers
      order by sort_key ${direction}, page.id ${direction}`.execute(db),
    db
      .selectFrom('customers')
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .where(condition)
      .executeTakeFirstOrThrow(),
  ]);
  return { items: rows, total };
}

/** The next members in the order of their phone numbers. */
export function listMembersAfter(
  { db }: StoreTransaction,
  phone: string,
  limit: number,
): Promise<PresentMember[]> {
  return db
    .selectFrom('customers')
    .selectAll()
    .where('phone', '>', phone)
    .orderBy('phone')
    .limit(limit)
    .$narrowType<{ phone: string }>()
    .execute();
}
