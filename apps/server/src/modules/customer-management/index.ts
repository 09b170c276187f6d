import type { Module } from '../../platform/module';
import { customerRoutes } from './routes';

export { adjustBalance } from './account-service';
export { mergeCustomers } from './merge-service';

export const customerManagement: Module = {
  routes: customerRoutes,
};
