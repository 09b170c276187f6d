import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { readCustomer } from '../../ledger';
import {
  archivePromotion,
  createPromotion,
  listArchivedPromotions,
  listCustomerPromotions,
  listPromotions,
  redeemPromotion,
  restorePromotion,
  updatePromotion,
} from './service';

export const promotionRoutes: Route[] = [
  route(calls.listPromotions, ({ page, inStore }) => inStore((tx) => listPromotions(tx, page))),
  route(calls.createPromotion, ({ body, inStore }) => inStore((tx) => createPromotion(tx, body))),
  route(calls.updatePromotion, ({ params, body, inStore }) =>
    inStore((tx) => updatePromotion(tx, params.id, body)),
  ),
  route(calls.archivePromotion, async ({ params, inStore }) => {
    await inStore((tx) => archivePromotion(tx, params.id));
    return { success: true as const };
  }),
  route(calls.listArchivedPromotions, ({ page, inStore }) =>
    inStore((tx) => listArchivedPromotions(tx, page)),
  ),
  route(calls.restorePromotion, async ({ params, inStore }) => {
    await inStore((tx) => restorePromotion(tx, params.id));
    return { success: true as const };
  }),
  route(calls.listCustomerPromotions, ({ query: { customerId }, page, inStore }) =>
    inStore(async (tx) => {
      const customer = customerId ? await readCustomer(tx, 'id', customerId) : undefined;
      return listCustomerPromotions(tx, page, customer?.id);
    }),
  ),
  route(calls.redeemPromotion, ({ params, body, inStore }) =>
    inStore((tx) => redeemPromotion(tx, body.customerId, params.id)),
  ),
];
