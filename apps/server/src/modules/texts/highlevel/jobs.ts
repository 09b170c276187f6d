import { handleJob, jobType, recurringJob, type JobHandler } from '../../../platform/jobs/job';
import { enqueueForConnectedStores } from '../../connections';
import { syncStore } from './sync-service';

const syncJob = jobType<{ storeId: string }>('highlevel.sync');

export const highLevelJobs: JobHandler[] = [
  recurringJob('highlevel.schedule', 30, (services) =>
    enqueueForConnectedStores(services, 'highlevel', syncJob),
  ),
  handleJob(syncJob, ({ services, payload }) => syncStore(services, payload.storeId)),
];
