import { sql } from 'kysely';
import type { StoreTransaction } from '../database/transaction';

/** Answers kept for retries repeat a customer's name and phone, under their id or an order's. */
export async function forgetSavedAnswers(
  { db }: StoreTransaction,
  { accountIds, orderIds }: { accountIds: string[]; orderIds: string[] },
): Promise<void> {
  const patterns = accountIds.map((id) => `%${id}%`);
  await db
    .deleteFrom('idempotencyKeys')
    .where(
      sql<boolean>`answer ->> 'orderId' = any(${orderIds}) or answer::text like any(${patterns})`,
    )
    .execute();
}
