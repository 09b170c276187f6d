import type { Module } from '../../platform/module';
import { earningRoutes } from './routes';

export const earning: Module = {
  routes: earningRoutes,
};
