import type { Module } from '../../platform/module';
import { oversightRoutes } from './routes';

export const oversight: Module = {
  routes: oversightRoutes,
};
