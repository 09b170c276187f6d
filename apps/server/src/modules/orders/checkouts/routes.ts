import {
  checkOut,
  dismissCheckout,
  listPendingCheckouts,
  listWaitingCheckouts,
  markCheckoutProcessed,
} from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { listCheckouts } from './queries';
import { dismiss, markPrompted, openCheckout } from './service';

export const checkoutRoutes: Route[] = [
  route(checkOut, async ({ body, inStore }) => ({
    message: 'Checkout completed successfully!',
    checkoutId: await inStore((tx) => openCheckout(tx, body.phone)),
  })),
  route(listPendingCheckouts, ({ page, inStore }) =>
    inStore((tx) => listCheckouts(tx, 'pending', page)),
  ),
  route(listWaitingCheckouts, ({ page, inStore }) =>
    inStore((tx) => listCheckouts(tx, 'waiting', page)),
  ),
  route(markCheckoutProcessed, async ({ params, inStore }) => {
    await inStore((tx) => markPrompted(tx, params.id));
    return { success: true as const };
  }),
  route(dismissCheckout, async ({ params, inStore }) => {
    await inStore((tx) => dismiss(tx, params.id));
    return { success: true as const };
  }),
];
