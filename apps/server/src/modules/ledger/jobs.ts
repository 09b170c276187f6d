import { recurringJob, type JobHandler } from '../../platform/jobs/job';
import { expirePoints } from './expiry-service';

// Reading a customer applies their own expiry at once; this keeps everyone else's figures current.
const EXPIRY_SECONDS = 5 * 60;

export const ledgerJobs: JobHandler[] = [
  recurringJob('expire-points', EXPIRY_SECONDS, expirePoints),
];
