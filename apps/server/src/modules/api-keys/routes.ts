import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { createKey, describeKeys, revokeKey } from './service';

export const keyRoutes: Route[] = [
  route(calls.listApiKeys, ({ inStore }) => inStore(describeKeys)),

  // It takes no idempotency key, because a saved answer would hold the key itself.
  route(calls.createApiKey, ({ body, inStore }) => inStore((tx) => createKey(tx, body))),

  route(calls.revokeApiKey, async ({ params, inStore }) => {
    await inStore((tx) => revokeKey(tx, params.id));
    return { success: true as const };
  }),
];
