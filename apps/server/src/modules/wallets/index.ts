import { recurringJob } from '../../platform/jobs/job';
import type { Module } from '../../platform/module';
import { appleWebService } from './apple-web-service';
import { updatePasses } from './service';

export { issuePass, listWallets } from './service';

export const wallets: Module = {
  plugins: [appleWebService],
  jobs: [recurringJob('wallets.update', 15, updatePasses)],
  hooks: {
    async onStoreDeleted({ db }, { store, successor }) {
      if (successor)
        await db
          .updateTable('walletPasses')
          .set({ storeId: successor.id })
          .where('storeId', '=', store.id)
          .execute();
    },
  },
};
