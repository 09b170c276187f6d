import type { Hooks } from '../../platform/hooks';
import { cancelPendingRedemptions } from './redemptions/status-service';

export const offerHooks: Hooks = {
  async onMerge({ db }, { sourceId, targetId }) {
    await db
      .updateTable('redemptions')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .execute();
  },

  onErase: cancelPendingRedemptions,
};
