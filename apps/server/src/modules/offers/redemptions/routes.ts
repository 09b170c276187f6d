import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { readCustomer } from '../../ledger';
import { listHistory, listRedemptions, readRedemptionStats } from './list-service';
import { changeRedemption, hideRedemption } from './status-service';

export const redemptionRoutes: Route[] = [
  route(calls.listRedemptions, ({ query, page, inStore }) =>
    inStore((tx) => listRedemptions(tx, query, page)),
  ),
  route(calls.getRedemptionStats, ({ inStore }) => inStore(readRedemptionStats)),
  route(calls.updateRedemption, ({ params, body, inStore }) =>
    inStore((tx) => changeRedemption(tx, params.id, body)),
  ),
  route(calls.deleteRedemption, ({ params, query, inStore }) =>
    inStore(async (tx) => {
      await hideRedemption(tx, params.id, 'rewardId', query.expectedStatus);
      return { success: true as const };
    }),
  ),
  route(calls.deletePromotionRedemption, async ({ params, inStore }) => {
    await inStore((tx) => hideRedemption(tx, params.id, 'promotionId'));
    return { success: true as const };
  }),
  route(calls.listCustomerRedemptions, ({ query, page, inStore }) =>
    inStore(async (tx) => {
      const { id } = await readCustomer(tx, 'phone', query.phone);
      return listHistory(tx, id, page);
    }),
  ),
];
