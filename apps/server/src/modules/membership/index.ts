import type { Module } from '../../platform/module';
import { membershipRoutes } from './routes';

export { listEntriesForOwner, listOwnEntries } from './history-service';
export { keepLanguage, register, setConsentBox } from './joining-service';

export const membership: Module = {
  routes: membershipRoutes,
};
