import * as calls from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { listAuditLog, readDeletionImpact, readOverview } from './service';

export const oversight: Module = {
  routes: [
    route(calls.getPlatformOverview, ({ inPlatform }) => inPlatform(readOverview)),

    route(calls.getDeletionImpact, ({ params, inPlatform }) =>
      inPlatform((tx) => readDeletionImpact(tx, params.id)),
    ),

    route(calls.listAuditLog, ({ query, page, inPlatform }) =>
      inPlatform((tx) => listAuditLog(tx, query, page)),
    ),
  ],
};
