import type { FastifyInstance } from 'fastify';
import type { Route } from './http/route';
import type { JobHandler } from './jobs/job';
import type { Services } from './services';

/** What one subject adds to the server. */
export interface Module {
  routes?: Route[];
  jobs?: JobHandler[];
  /** Endpoints outside the contract, such as webhooks. Mounted under `/api`, in their own scope. */
  plugin?: (api: FastifyInstance, services: Services) => void | Promise<void>;
}
