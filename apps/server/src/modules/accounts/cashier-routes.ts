import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { hashPassword } from '../../platform/passwords';
import { createCashier, listCashiers, updateCashier } from './cashier-service';
import { resetPassword } from './service';

export const cashierRoutes: Route[] = [
  route(calls.listCashiers, ({ page, inStore }) => inStore((tx) => listCashiers(tx, page))),

  route(calls.createCashier, async ({ body: { password, ...details }, inStore }) => {
    const passwordHash = await hashPassword(password);
    return inStore((tx) => createCashier(tx, details, passwordHash));
  }),

  route(calls.updateCashier, ({ params, body, inStore }) =>
    inStore((tx) => updateCashier(tx, params.id, body)),
  ),

  route(calls.resetCashierPassword, async ({ params, body, inStore }) => {
    const passwordHash = await hashPassword(body.password);
    await inStore((tx) => resetPassword(tx, 'cashier', params.id, passwordHash));
    return { success: true } as const;
  }),
];
