import type { Database } from '../../platform/database/database';
import { type BalanceCheck, selectBalanceChecks } from './verify-queries';

const BATCH_SIZE = 500;
const BEFORE_EVERY_ID = '00000000-0000-0000-0000-000000000000';

/** Compares every balance of every store with the sum of its ledger, in batches. */
export async function verifyBalances(
  database: Database,
): Promise<{ checked: number; mismatches: BalanceCheck[] }> {
  const mismatches: BalanceCheck[] = [];
  let checked = 0;
  let lastId: string | undefined = BEFORE_EVERY_ID;
  while (lastId) {
    const batch = await selectBalanceChecks(database.unscoped, lastId, BATCH_SIZE);
    checked += batch.length;
    mismatches.push(...batch.filter(({ isEqual }) => !isEqual));
    lastId = batch.at(-1)?.customerId;
  }
  return { checked, mismatches };
}
