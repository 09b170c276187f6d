import type { Module } from '../../platform/module';
import { upkeepJobs } from './jobs';
import { systemRoutes } from './routes';

export const system: Module = {
  routes: systemRoutes,
  jobs: upkeepJobs,
};
