import type { CallRequest, listMembers } from '@regulars/domain/contract';
import {
  EXPIRING_WITHIN_DAYS,
  LAPSED_AFTER_DAYS,
  parseMemberSearch,
  type Member,
  type MemberFilter,
} from '@regulars/domain/members';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { addDays, localDate, startOfDay } from '@regulars/domain/time';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { PresentCustomer } from '../customers';
import { expiryCutoff, isOverdue, toCustomer } from '../ledger';
import { selectCustomers, type Segment } from './list-queries';

/** Points that have lapsed read as gone even before the expiry job has posted that. */
export function toMember({ store, now }: StoreTransaction, row: PresentCustomer): Member {
  const balance = row.balance > 0 && isOverdue(store, row, now) ? 0 : row.balance;
  const customer = toCustomer(store, { ...row, balance });
  return {
    ...customer,
    birthday: row.birthday,
    referralCode: row.referralCode ?? '',
    pointsExpireOn: customer.pointsExpireOn ?? null,
    createdAt: row.createdAt.toISOString(),
    lastVisitAt: row.lastVisitAt?.toISOString() ?? null,
  };
}

function segmentOf({ store, now }: StoreTransaction, filter: MemberFilter): Segment {
  const today = localDate(now, store.timezone);
  const dayStart = (days: number): Date => startOfDay(addDays(today, days), store.timezone);
  switch (filter) {
    case 'lapsed':
      return { awaySince: dayStart(-LAPSED_AFTER_DAYS) };
    case 'birthday':
      return { birthdayMonth: Number(today.slice(5, 7)) };
    case 'expiring':
      return {
        clockFrom: expiryCutoff(store, now),
        clockBefore:
          expiryCutoff(
            store,
            startOfDay(
              addDays(localDate(now, store.programTimezone), EXPIRING_WITHIN_DAYS + 1),
              store.programTimezone,
            ),
          ) ?? new Date(0),
      };
  }
}

export async function findCustomers(
  tx: StoreTransaction,
  { search = '', filter, sort = 'joined', direction }: CallRequest<typeof listMembers>['query'],
  page: PageRange,
): Promise<Page<Member>> {
  const { items, total } = await selectCustomers(
    tx,
    {
      search: parseMemberSearch(search),
      segment: filter && segmentOf(tx, filter),
      sort,
      direction: direction ?? (sort === 'name' ? 'ascending' : 'descending'),
    },
    page,
  );
  return { items: items.map((row) => toMember(tx, row)), total };
}
