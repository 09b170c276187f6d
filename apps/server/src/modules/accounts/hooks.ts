import type { Hooks } from '../../platform/hooks';

export const accountHooks: Hooks = {
  // Their sessions go with them, and their emails are free again.
  async onStoreDeleted({ db }, { storeId }) {
    await db.deleteFrom('accounts').where('storeId', '=', storeId).execute();
  },
};
