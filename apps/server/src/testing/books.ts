import { sql } from 'kysely';
import type { Services } from '../platform/services';

/** Everything in the database that does not add up. Empty when the books are right. */
export async function findDiscrepancies({ database }: Services): Promise<unknown[]> {
  const { rows } = await sql`
    select 'balance' as what, id::text as subject from customers
    where balance <> (select coalesce(sum(points), 0) from ledger_entries where customer_id = customers.id)
    union all
    select 'spend', id::text from customers
    where spent_cents <> (
      select coalesce(sum(amount_cents - refunded_cents), 0) from orders where customer_id = customers.id)
    union all
    select 'running balance', id::text from (
      select id, balance_after, sum(points) over (partition by customer_id order by position)
      from ledger_entries) entries
    where balance_after <> sum
    union all
    select 'daily total', measure || ' ' || local_day from (
      select store_id, measure, local_day, subject_id, -count as count, -amount as amount
      from daily_totals where measure not in ('visit', 'refunded_sale')
      union all
      select store_id, kind, local_day, null, 1, points from ledger_entries
      union all
      select store_id, 'sale', local_day, created_by, 1, amount_cents from orders
      union all
      select store_id, 'reward', local_day, reward_id, 1, points
      from redemptions where reward_id is not null and status <> 'cancelled') days
    group by store_id, measure, local_day, subject_id having sum(count) <> 0 or sum(amount) <> 0
    union all
    select 'total', name from (
      select store_id, name, -count as count, -points as points from running_totals
      union all
      select store_id, 'orders', -count, -amount from daily_totals where measure = 'sale'
      union all
      select store_id, 'orders', 1, amount_cents from orders
      union all
      select store_id, measure, -count, -amount from daily_totals
      where measure not in ('sale', 'refunded_sale', 'visit', 'reward')
      union all
      select store_id, kind, 1, points from ledger_entries
      union all
      select store_id, case when reward_id is null then 'promotion' else status end, 1, points
      from redemptions where deleted_at is null) totals
    group by store_id, name having sum(count) <> 0 or sum(points) <> 0`.execute(database.unscoped);
  return rows;
}
