import type { Module } from '../../platform/module';
import { cashierRoutes } from './cashier-routes';
import { deviceRoutes } from './devices/routes';
import { accountHooks } from './hooks';
import { accountRoutes } from './routes';
import { sessionJobs, sessionRoutes } from './sessions/routes';

export { listOwners } from './owner-service';
export { createAccount, findAccountByEmail, hasAdmin, setPassword } from './service';
export { endStoreSessions, startSession } from './sessions/session-service';

export const accounts: Module = {
  routes: [...sessionRoutes, ...accountRoutes, ...cashierRoutes, ...deviceRoutes],
  jobs: sessionJobs,
  hooks: accountHooks,
};
