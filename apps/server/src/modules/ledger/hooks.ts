import type { Hooks } from '../../platform/hooks';

export const ledgerHooks: Hooks = {
  // Entries stay where they were posted. A day on which both visited counts for the target already.
  async onMerge({ db }, { sourceId, targetId }) {
    const targetDays = db
      .selectFrom('visits')
      .select('localDay')
      .where('customerId', '=', targetId);
    await db
      .updateTable('visits')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .where('localDay', 'not in', targetDays)
      .execute();
  },
};
