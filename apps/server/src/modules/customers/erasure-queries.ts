import { sql } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';

/** Answers kept for retries repeat a customer's name and phone, under their id or an order's. */
export function forgetSavedAnswers(tx: StoreTransaction, id: string, accountIds: string[]): void {
  const orderIds = tx.db
    .selectFrom('orders')
    .select(sql<string>`id::text`.as('id'))
    .where('customerId', '=', id);
  tx.defer(
    tx.db
      .deleteFrom('idempotencyKeys')
      .where((eb) =>
        eb.or([
          eb(sql<string>`answer ->> 'orderId'`, 'in', orderIds),
          eb(
            sql<string>`answer::text`,
            'like',
            eb.fn.any(eb.val(accountIds.map((each) => `%${each}%`))),
          ),
        ]),
      ),
  );
}

/** Takes them off the cashiers' waiting list. */
export function dismissCheckouts(tx: StoreTransaction, id: string): void {
  tx.defer(
    tx.db
      .updateTable('checkouts')
      .set({ status: 'dismissed' })
      .where('customerId', '=', id)
      .where('status', 'in', ['pending', 'prompted']),
  );
}
