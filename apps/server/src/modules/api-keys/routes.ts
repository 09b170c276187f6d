import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { createKey, describeKeys, revokeKey } from './service';

export const keyRoutes: Route[] = [
  route(calls.listApiKeys, ({ inStore }) => inStore(describeKeys)),

  route(calls.createApiKey, async ({ services, body, inStore }) => {
    const made = await inStore((tx) => createKey(tx, body));
    return { ...made, key: services.secrets.decrypt(made.key) };
  }),

  route(calls.revokeApiKey, async ({ params, inStore }) => {
    await inStore((tx) => revokeKey(tx, params.id));
    return { success: true as const };
  }),
];
