import type { Hooks } from '../../platform/hooks';
import { deleteContacts } from './highlevel/queries';
import { updateCustomerMessages } from './outbox-queries';
import { withdrawWaiting } from './outbox-service';

export const textHooks: Hooks = {
  async onMerge(tx, { sourceId, targetId }) {
    // Moved along, a waiting text would reach the remaining number twice.
    await withdrawWaiting(tx, { customerIds: [sourceId] }, 'The customer was merged into another.');
    await updateCustomerMessages(tx, [sourceId], { customerId: targetId });
    await deleteContacts(tx, [sourceId]);
  },

  // Keeps the counts, and nothing that says who was texted or what was said.
  async onErase(tx, customers) {
    const customerIds = customers.map(({ id }) => id);
    await withdrawWaiting(tx, { customerIds }, 'The customer was deleted.');
    await updateCustomerMessages(tx, customerIds, { phone: null, body: null });
    await deleteContacts(tx, customerIds);
  },

  async onStoreDeleted({ db }, { storeId }) {
    await db
      .deleteFrom('textMessages')
      .where('storeId', '=', storeId)
      .where('status', '=', 'waiting')
      .execute();
  },
};
