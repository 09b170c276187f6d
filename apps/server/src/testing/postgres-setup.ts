import type { TestProject } from 'vitest/node';
import { migrations } from '../migrations';
import { migrate } from '../platform/database/migrate';
import { openPostgres } from '../platform/database/postgres';
import { createLog } from '../platform/log';
import { startCluster } from './postgres-cluster';

/** Migrates `template1`, which every new database copies unless it asks for `template0`. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const cluster = await startCluster();
  const engine = await openPostgres(
    cluster.url('template1'),
    { poolSize: 1, isServer: false },
    createLog('silent'),
  );
  await migrate(engine, migrations).finally(() => engine.close());
  project.provide('postgresUrl', cluster.url());
  return () => cluster.remove();
}
