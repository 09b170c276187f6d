import { migrations } from './migrations';
import { modules } from './modules';
import { type Clock, systemClock } from './platform/clock';
import type { Config } from './platform/config';
import { createDatabase } from './platform/database/database';
import { migrate } from './platform/database/migrate';
import type { Storage } from './platform/database/storage';
import { OperatorError } from './platform/errors';
import { createEventStreams } from './platform/events/streams';
import { createJobRunner, type JobRunner } from './platform/jobs/runner';
import type { Log } from './platform/log';
import { createSecrets, secretCheck } from './platform/secrets';
import type { Services } from './platform/services';

/** Migrates the database, makes sure the secret is its own, and wires the services to it. */
export async function createServices(
  { engine, appSecret }: Storage,
  { config, log, clock = systemClock }: { config: Config; log: Log; clock?: Clock },
): Promise<Services> {
  await migrate(engine, migrations);
  const secrets = createSecrets(appSecret);
  const hooks = modules.flatMap((module) => module.hooks ?? []);
  const database = createDatabase(engine, { clock, secrets, log, hooks });
  const events = createEventStreams(database, clock, log);
  const services = { config, clock, database, events, secrets, log };
  await checkSecret(services);
  return services;
}

export function createJobs(services: Services): Promise<JobRunner> {
  return createJobRunner(
    services,
    modules.flatMap(({ jobs = [] }) => jobs),
  );
}

/** Under another secret, keys could not be read and opted-out phones would not be recognized. */
async function checkSecret({ database, secrets }: Services): Promise<void> {
  const { value } = await database.unscoped
    .insertInto('installation')
    .values({ name: 'secretCheck', value: secretCheck(secrets) })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'secretCheck' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  if (value !== secretCheck(secrets)) {
    throw new OperatorError('APP_SECRET is not the secret that this database was created with.');
  }
}
