import type { Database } from '../../platform/database/database';
import { selectTotalMismatches, type TotalMismatch } from './verify-queries';

/** Compares the totals that triggers keep with the rows that they count, a store at a time. */
export async function verifyTotals({ unscoped }: Database): Promise<TotalMismatch[]> {
  const stores = await unscoped
    .selectFrom('stores')
    .select('id')
    .where(
      'programId',
      'in',
      unscoped.selectFrom('stores').select('programId').where('deletedAt', 'is', null),
    )
    .execute();
  const mismatches: TotalMismatch[] = [];
  for (const { id } of stores) mismatches.push(...(await selectTotalMismatches(unscoped, id)));
  return mismatches;
}
