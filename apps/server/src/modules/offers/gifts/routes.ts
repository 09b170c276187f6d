import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { changeGiftRule, giveGift, listGiftRules, withdrawGift } from './service';

export const giftRoutes: Route[] = [
  route(calls.giveGift, ({ params, body, inStore }) =>
    inStore((tx) => giveGift(tx, params.id, body)),
  ),

  route(calls.withdrawGift, async ({ params, inStore }) => {
    await inStore((tx) => withdrawGift(tx, params.id));
    return { success: true } as const;
  }),

  route(calls.listGiftRules, ({ inStore }) => inStore(listGiftRules)),

  route(calls.updateGiftRule, ({ params, body, inStore }) =>
    inStore((tx) => changeGiftRule(tx, { ...params, ...body })),
  ),
];
