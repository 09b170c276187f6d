import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { listAuditLog, readDeletionImpact, readOverview } from './service';

export const oversightRoutes: Route[] = [
  route(calls.getPlatformOverview, ({ inPlatform }) => inPlatform(readOverview)),

  route(calls.getDeletionImpact, ({ params, inPlatform }) =>
    inPlatform((tx) => readDeletionImpact(tx, params.id)),
  ),

  route(calls.listAuditLog, ({ query, page, inPlatform }) =>
    inPlatform((tx) => listAuditLog(tx, query, page)),
  ),
];
