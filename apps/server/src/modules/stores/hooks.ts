import type { Hooks } from '../../platform/hooks';

export const storeHooks: Hooks = {
  async onStoreDeleted({ db }, { storeId }) {
    await db.deleteFrom('storeGroupMembers').where('storeId', '=', storeId).execute();
  },
};
