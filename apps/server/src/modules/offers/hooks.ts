import type { Hooks } from '../../platform/hooks';

export const offerHooks: Hooks = {
  async onMerge({ db }, { sourceId, targetId }) {
    await db
      .updateTable('redemptions')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .execute();
  },
};
