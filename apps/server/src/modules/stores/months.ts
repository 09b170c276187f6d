import { firstOfMonth } from '@regulars/domain/reports';
import { localDate, type PlainDate } from '@regulars/domain/time';
import type { StoreTransaction } from '../../platform/database/transaction';

/**
 * The day that the program's books are at, which closes the months before it. It is today, unless the
 * clock has gone back into a closed month: then it is the first day of the open one.
 */
export async function bookingDay({ db, store, now }: StoreTransaction): Promise<PlainDate> {
  const today = localDate(now, store.programTimezone);
  const month = firstOfMonth(today);
  if (store.openMonth !== null && store.openMonth >= month)
    return store.openMonth > today ? store.openMonth : today;
  await db
    .updateTable('programs')
    .set({ openMonth: month })
    .where('id', '=', store.programId)
    .where((eb) => eb('openMonth', 'is', null).or('openMonth', '<', month))
    .execute();
  return today;
}
