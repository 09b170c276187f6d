import { recurringJob } from '../../platform/jobs/job';
import type { Module } from '../../platform/module';
import { closeErasedAccounts } from './erasure-service';
import { customerRoutes } from './routes';

export { adjustBalance } from './account-service';
export { erase } from './erasure-service';
export { mergeCustomers, mergeLocked } from './merge-service';

export const customerManagement: Module = {
  routes: customerRoutes,
  jobs: [recurringJob('customers.close-erased', 24 * 3600, closeErasedAccounts)],
};
