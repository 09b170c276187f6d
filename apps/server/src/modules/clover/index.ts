import type { Module } from '../../platform/module';
import { cloverJobs, cloverRoutes } from './routes';

export const clover: Module = {
  routes: cloverRoutes,
  jobs: cloverJobs,
};
