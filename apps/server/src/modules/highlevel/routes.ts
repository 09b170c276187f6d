import { handleJob, jobType, recurringJob } from '../../platform/jobs/job';
import type { Module } from '../../platform/module';
import { enqueueForConnectedStores } from '../connections/service';
import { syncStore } from './sync-service';
import { highLevelWebhook } from './webhook';

const syncJob = jobType<{ storeId: string }>('highlevel.sync');

export const highLevel: Module = {
  jobs: [
    recurringJob('highlevel.schedule', 30, (services) =>
      enqueueForConnectedStores(services, 'highlevel', syncJob),
    ),
    handleJob(syncJob, ({ services, payload }) => syncStore(services, payload.storeId)),
  ],
  plugin: highLevelWebhook,
};
