import type { Cashier, Staff } from '@regulars/domain/accounts';
import * as calls from '@regulars/domain/contract';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { route, type Route } from '../../../platform/http/route';
import { hashPassword } from '../../../platform/passwords';
import { setPassword } from '../service';
import {
  cashiersHere,
  createStaff,
  holdStaff,
  listStaff,
  presentStaff,
  updateStaff,
} from './service';

function asCashier({ store }: StoreTransaction, staff: Staff): Cashier {
  return { ...staff, role: 'cashier', storeId: store.id };
}

/** The staff calls, narrowed to the cashiers of this one store. */
export const cashierRoutes: Route[] = [
  route(calls.listCashiers, ({ page, inStore }) =>
    inStore(async (tx) => {
      const { items, total } = await listStaff(tx, page, cashiersHere(tx));
      return { items: items.map((staff) => asCashier(tx, staff)), total };
    }),
  ),

  route(calls.createCashier, async ({ body: { password, ...details }, store, inStore }) => {
    const passwordHash = await hashPassword(password);
    const cashier = { ...details, role: 'cashier' as const, storeIds: [store.id], passwordHash };
    return inStore(async (tx) => asCashier(tx, presentStaff(tx, await createStaff(tx, cashier))));
  }),

  route(calls.updateCashier, ({ params, body, inStore }) =>
    inStore(async (tx) => {
      const cashier = await holdStaff(tx, params.id, cashiersHere(tx));
      return asCashier(tx, await updateStaff(tx, cashier, body));
    }),
  ),

  route(calls.resetCashierPassword, async ({ params, body, inStore }) => {
    const passwordHash = await hashPassword(body.password);
    await inStore(async (tx) => {
      const { id } = await holdStaff(tx, params.id, cashiersHere(tx));
      await setPassword(tx, id, passwordHash);
    });
    return { success: true } as const;
  }),
];
