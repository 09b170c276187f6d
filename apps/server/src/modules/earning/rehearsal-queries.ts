import { TIER_WINDOW_MS, usedPromotion, type PastSale } from '@regulars/domain/internal';
import type { SaleItem } from '@regulars/domain/points';
import { sql } from 'kysely';
import { after } from '../../platform/clock';
import { countRows } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';

export async function listBuyersSince({ db }: StoreTransaction, since: Date): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] | null }>`
    select json_agg(customer_id) as ids from (
      select distinct customer_id from orders
      where store_id = any(program_store_ids()) and created_at > ${since}) as buyers`.execute(db);
  return rows[0]?.ids ?? [];
}

export interface Buyer {
  isMember: boolean;
  /** Oldest first. */
  sales: PastSale[];
}

/** Arrays and not objects: a rehearsal reads hundreds of thousands. */
type Recent = [
  at: number,
  keptCents: number,
  cents: number,
  localTime: string,
  multiplier: number,
  boostName: string | null,
  items: SaleItem[] | null,
];

interface BuyerRow {
  isMember: boolean;
  recent: Recent[] | null;
  earlierTimes: number[] | null;
  earlierCents: number[] | null;
}

function salesOf({ recent, earlierTimes, earlierCents }: BuyerRow): PastSale[] {
  const earlier = (earlierTimes ?? []).map((at, index): PastSale => ({
    at,
    cents: 0,
    keptCents: earlierCents?.[index] ?? 0,
    isReplayed: false,
  }));
  const replayed = (recent ?? []).map(
    ([at, keptCents, cents, localTime, multiplierHundredths, boostName, items]): PastSale => ({
      at,
      cents,
      keptCents,
      isReplayed: true,
      localTime,
      items: items ?? undefined,
      promotionHundredths: usedPromotion({ multiplierHundredths, boostName })
        ? multiplierHundredths
        : undefined,
    }),
  );
  return [...earlier, ...replayed].sort((a, b) => a.at - b.at);
}

/** Their sales since `since`, and with `withTierYear` those of the year before that too. */
export async function listBuyers(
  { db }: StoreTransaction,
  ids: string[],
  since: Date,
  withTierYear: boolean,
): Promise<Buyer[]> {
  const { rows } = await sql<BuyerRow>`
    select (select phone is not null from customers where id = customer_id) as is_member,
      json_agg(json_build_array(ms, kept, amount_cents,
        to_char(made_at at time zone timezone, 'YYYY-MM-DD"T"HH24:MI'), multiplier_hundredths, boost_name, items)
        order by position) filter (where made_at > ${since}) as recent,
      array_agg(ms) filter (where made_at <= ${since}) as earlier_times,
      array_agg(kept) filter (where made_at <= ${since}) as earlier_cents
    from orders join stores on stores.id = store_id, lateral (
      select coalesce(occurred_at, orders.created_at) as made_at, (amount_cents - refunded_cents)::bigint as kept,
        (date_part('epoch', coalesce(occurred_at, orders.created_at)) * 1000)::bigint as ms) as sale
    where customer_id = any(${ids}) and orders.created_at > ${after(since, withTierYear ? -TIER_WINDOW_MS : 0)}
    group by customer_id`.execute(db);
  return rows.map((row) => ({ isMember: row.isMember, sales: salesOf(row) }));
}

export async function countHolders(
  { db, store }: StoreTransaction,
  points: number,
): Promise<number> {
  if (points === Infinity) return 0;
  return countRows(
    db
      .selectFrom('customers')
      .where('programId', '=', store.programId)
      .where('phone', 'is not', null)
      .where('balance', '>=', points),
  );
}
