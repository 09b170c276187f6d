import type { Hooks } from '../../platform/hooks';

export const orderHooks: Hooks = {
  async onMerge({ db }, { sourceId, targetId }) {
    await db
      .updateTable('orders')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .execute();
    await db
      .updateTable('checkouts')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .execute();
    await db
      .updateTable('referralBonuses')
      .set({ customerId: targetId })
      .where('customerId', '=', sourceId)
      .execute();
  },

  async onErase({ db }, customers) {
    const ids = customers.map(({ id }) => id);
    await db
      .updateTable('checkouts')
      .set({ status: 'dismissed' })
      .where((eb) => eb('customerId', '=', eb.fn.any(eb.val(ids))))
      .where('status', 'in', ['pending', 'prompted'])
      .execute();
  },
};
