import { createAdmin, createCashier, createOwner } from '@regulars/domain/contract';
import { loadStoreSettings } from '../../platform/database/store-settings';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { hashPassword } from '../../platform/passwords';
import { createAccount, presentAccount } from './service';

export const accounts: Module = {
  routes: [
    route(createAdmin, async ({ body, inPlatform }) => {
      const passwordHash = await hashPassword(body.password);
      const admin = { ...body, role: 'platform_admin', storeId: null, passwordHash } as const;
      return presentAccount(await inPlatform((tx) => createAccount(tx, admin)));
    }),

    route(createOwner, async ({ body, inPlatform }) => {
      const passwordHash = await hashPassword(body.password);
      return inPlatform(async (tx) => {
        const owner = await createAccount(tx, { ...body, role: 'store_owner', passwordHash });
        const store = await loadStoreSettings(tx.db, body.storeId);
        return { ...presentAccount(owner), storeId: store.id, store };
      });
    }),

    route(createCashier, async ({ body, store, inStore }) => {
      const passwordHash = await hashPassword(body.password);
      const place = { role: 'cashier', storeId: store.id } as const;
      const cashier = await inStore((tx) => createAccount(tx, { ...body, ...place, passwordHash }));
      return { ...presentAccount(cashier), ...place };
    }),
  ],
};
