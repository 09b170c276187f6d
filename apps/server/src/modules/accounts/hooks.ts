import type { Hooks } from '../../platform/hooks';

export const accountHooks: Hooks = {
  // Whoever had the secret may have made or read any token.
  async onSecretRotated({ db }) {
    await db.deleteFrom('sessions').execute();
  },

  // Their sessions go with them, and their emails are free again.
  async onStoreDeleted({ db }, { storeId }) {
    await db.deleteFrom('accounts').where('storeId', '=', storeId).execute();
  },
};
