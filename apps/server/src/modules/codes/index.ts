import { recurringJob } from '../../platform/jobs/job';
import type { Module } from '../../platform/module';
import { deleteExpiredCodes } from './queries';

export { issueCode, randomDigits, spendCode, tryCode } from './service';

export const codes: Module = {
  jobs: [
    recurringJob('codes.forget-expired', 3600, ({ database, clock }) =>
      deleteExpiredCodes(database.unscoped, clock.now()),
    ),
  ],
};
