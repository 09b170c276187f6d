import type { RedemptionStatus } from '@regulars/domain/redemptions';
import { localDate, type PlainDate } from '@regulars/domain/time';
import { type RawBuilder, sql } from 'kysely';
import type { StoreTransaction } from '../../../platform/database/transaction';

export function today({ now, store }: StoreTransaction): PlainDate {
  return localDate(now, store.timezone);
}

/**
 * A redemption's status on a day. Settling is worked out on reading, so it happens at the store's
 * midnight exactly, whether or not a server was running then.
 */
export function statusOn(day: PlainDate): RawBuilder<RedemptionStatus> {
  return sql`case when redemptions.status = 'completed' and redemptions.is_repeatable
    and redemptions.completed_day < ${day} then 'redeemed' else redemptions.status end`;
}
