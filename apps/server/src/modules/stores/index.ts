import type { Module } from '../../platform/module';
import { groupRoutes } from './groups/routes';
import { storeHooks } from './hooks';

export { markDeleted, removeProgram } from './deletion-queries';
export { changeTerms, draftTerms, presentCounter, termsOf } from './earning-service';
export { createGroup } from './groups/service';
export { bookingDay } from './months';
export { countLocations, lockPrograms, moveStores, writeProgram } from './program-queries';
export { holdProgram, holdStore } from './program-service';
export {
  isMerchantTaken,
  selectPosition,
  selectStoreBySubdomain,
  selectStores,
  type StoreFilter,
} from './queries';
export { auditStore, createStore, setStoreStatus, updateStore } from './service';
export { logoUrlOf, openKeys, presentProgram, presentSettings } from './store';

export const stores: Module = {
  routes: groupRoutes,
  hooks: storeHooks,
};
