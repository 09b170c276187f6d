import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';

export interface BalanceCheck {
  customerId: string;
  storeId: string;
  balance: number;
  ledgerSum: number;
  isEqual: boolean;
}

/** One statement, so that a sale made meanwhile is seen in both figures or in neither. */
export async function selectBalanceChecks(
  db: Db,
  afterId: string,
  limit: number,
): Promise<BalanceCheck[]> {
  const { rows } = await sql<BalanceCheck>`
    select id as customer_id, store_id, balance, ledger_sum, balance = ledger_sum as is_equal
    from (select id, store_id, balance from customers where id > ${afterId} order by id limit ${limit}) as batch,
      lateral (select coalesce(sum(points), 0) as ledger_sum from ledger_entries
        where customer_id = batch.id) as ledger
    order by id`.execute(db);
  return rows;
}
