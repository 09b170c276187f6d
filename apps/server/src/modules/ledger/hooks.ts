import { sql } from 'kysely';
import type { Hooks } from '../../platform/hooks';
import { mergeTable } from '../customers';

export const ledgerHooks: Hooks = {
  // Entries stay where they were posted. A day on which both visited counts for the target already.
  async onMerge({ db }, merges) {
    await db
      .updateTable('visits')
      .from(mergeTable(merges))
      .set((eb) => ({ customerId: eb.ref('merge.targetId') }))
      .whereRef('customerId', '=', 'merge.sourceId')
      .where(
        sql<boolean>`not exists (select from visits twin where twin.customer_id = merge.target_id
          and twin.store_id = visits.store_id and twin.local_day = visits.local_day)`,
      )
      .execute();
  },
};
