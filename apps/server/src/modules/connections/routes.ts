import {
  listConnections,
  listStoreConnections,
  testConnection,
  testStoreConnection,
} from '@regulars/domain/contract';
import { loadStoreSettings } from '../../platform/database/store-settings';
import { route, type Route } from '../../platform/http/route';
import { describeConnections, tryConnection } from './status-service';

export const connectionRoutes: Route[] = [
  route(listConnections, ({ services, store }) => describeConnections(services, store)),
  route(testConnection, ({ services, store, params }) =>
    tryConnection(services, store.id, params.service),
  ),
  route(listStoreConnections, async ({ services, params }) =>
    describeConnections(services, await loadStoreSettings(services.database.unscoped, params.id)),
  ),
  route(testStoreConnection, ({ services, params }) =>
    tryConnection(services, params.id, params.service),
  ),
];
