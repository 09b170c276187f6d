import { publishEvent } from '../../platform/events/publish';
import type { Hooks } from '../../platform/hooks';
import { changeCheckout, findOpenCheckout } from './checkouts/queries';

export const orderHooks: Hooks = {
  async onMerge(tx, { sourceId, targetId }) {
    const { db } = tx;
    const [ofSource, ofTarget] = [
      await findOpenCheckout(tx, sourceId),
      await findOpenCheckout(tx, targetId),
    ];
    if (ofSource && ofTarget) {
      const older = ofSource.position < ofTarget.position ? ofSource : ofTarget;
      await changeCheckout(tx, older.id, { status: 'replaced' });
    }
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

  async onErase(tx, customers) {
    const ids = customers.map(({ id }) => id);
    const dismissed = await tx.db
      .updateTable('checkouts')
      .set({ status: 'dismissed' })
      .where((eb) => eb('customerId', '=', eb.fn.any(eb.val(ids))))
      .where('status', 'in', ['pending', 'prompted'])
      .returning('id')
      .execute();
    for (const { id } of dismissed) publishEvent(tx, 'checkout', id);
  },
};
