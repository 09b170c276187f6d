import type { Module } from '../../platform/module';
import { connectionRoutes } from './routes';

export { checkAccess, cloverClient, highLevelClient, twilioClient } from './clients';
export {
  enqueueForConnectedStores,
  moveCursor,
  openLink,
  recordFailure,
  recordProblem,
  recordSuccess,
  setPause,
  storesDueForRetry,
  workWith,
  type Link,
} from './service';
export { setupOf, type Environment } from './setup';
export {
  connectionProblem,
  HIGHLEVEL_SECRET_HEADER,
  highLevelWebhookSecret,
  isCloverConnected,
} from './status-service';

export const connections: Module = {
  routes: connectionRoutes,
};
