import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { createGroup, deleteGroup, listGroups, updateGroup } from './service';

export const groupRoutes: Route[] = [
  route(calls.listGroups, ({ query, page, inPlatform }) =>
    inPlatform((tx) => listGroups(tx, page, query.search)),
  ),

  route(calls.createGroup, ({ body, inPlatform }) => inPlatform((tx) => createGroup(tx, body))),

  route(calls.updateGroup, ({ params, body, inPlatform }) =>
    inPlatform((tx) => updateGroup(tx, params.id, body)),
  ),

  route(calls.deleteGroup, async ({ params, inPlatform }) => {
    await inPlatform((tx) => deleteGroup(tx, params.id));
    return { success: true } as const;
  }),
];
