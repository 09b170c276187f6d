import type { Module } from '../../platform/module';
import { reportRoutes } from './routes';

export { verifyTotals } from './verify-service';

export const reports: Module = {
  routes: reportRoutes,
};
