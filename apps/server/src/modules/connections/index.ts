import type { Module } from '../../platform/module';
import { deleteGrant, updateGrant } from './grant-queries';
import { grantRoutes } from './grant-routes';
import { connectionRoutes } from './routes';

export { checkAccess, highLevelClient, registerClient, twilioClient } from './clients';
export { passOnFailure } from './grant-service';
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
  workingRegister,
} from './status-service';
export { accessToken } from './token-service';

export const connections: Module = {
  routes: [...connectionRoutes, ...grantRoutes],
  hooks: {
    onStoreDeleted: ({ db }, { store }) => deleteGrant(db, store.id),
    async onSecretRotated({ db, secrets }, next) {
      for (const grant of await db.selectFrom('registerGrants').selectAll().execute())
        await updateGrant(db, grant, {
          tokensEncrypted: next.encrypt(secrets.decrypt(grant.tokensEncrypted)),
        });
    },
  },
};
