import type { Module } from '../../platform/module';
import { membershipRoutes } from './routes';

export { listEntriesForOwner } from './history-service';
export { register } from './joining-service';

export const membership: Module = {
  routes: membershipRoutes,
};
