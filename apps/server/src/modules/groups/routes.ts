import * as calls from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { createGroup, deleteGroup, listGroups, updateGroup } from './service';

export const groups: Module = {
  routes: [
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
  ],
};
