import {
  checkOut,
  dismissCheckout,
  listPendingCheckouts,
  listWaitingCheckouts,
  markCheckoutProcessed,
  serveCheckout,
} from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { listCheckouts } from './queries';
import { dismiss, markPrompted, openCheckout, setServing } from './service';

export const checkoutRoutes: Route[] = [
  route(checkOut, async ({ body, inStore }) => ({
    message: 'Checkout completed successfully!',
    checkoutId: await inStore((tx) => openCheckout(tx, body.phone)),
  })),
  route(listPendingCheckouts, ({ page, session, inStore }) =>
    inStore((tx) => listCheckouts(tx, { which: 'pending', viewerId: session.id }, page)),
  ),
  route(listWaitingCheckouts, ({ page, session, inStore }) =>
    inStore((tx) => listCheckouts(tx, { which: 'waiting', viewerId: session.id }, page)),
  ),
  route(markCheckoutProcessed, async ({ params, inStore }) => {
    await inStore((tx) => markPrompted(tx, params.id));
    return { success: true as const };
  }),
  route(serveCheckout, async ({ params, body, session, inStore }) => {
    await inStore((tx) => setServing(tx, params.id, { ...body, sessionId: session.id }));
    return { success: true as const };
  }),
  route(dismissCheckout, async ({ params, inStore }) => {
    await inStore((tx) => dismiss(tx, params.id));
    return { success: true as const };
  }),
];
