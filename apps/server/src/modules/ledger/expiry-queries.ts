import type { StoreTransaction } from '../../platform/database/transaction';

export async function listOverdueIds(tx: StoreTransaction, cutoff: Date): Promise<string[]> {
  const rows = await tx.db
    .selectFrom('customers')
    .select('id')
    .where('balance', '>', 0)
    .where('expiryClockStartedAt', '<', cutoff)
    .execute();
  return rows.map(({ id }) => id);
}
