import pg from 'pg';
import { startCluster } from '../../apps/server/src/testing/postgres-cluster';
import { run } from '../../scripts/lib/run';
import type { Figure } from '../figure';
import { startRegulars } from './processes';
import type { Target } from './requests';
import { seedDatabase } from './seed';

const APP_SECRET = 'a secret for benchmarks and nothing else';

/** Seeds a PostgreSQL database for each size, serves each, and cleans up after `measure`. */
export async function* withServers(
  sizes: { members: number; locations?: number }[],
  measure: (targets: Target[]) => AsyncGenerator<Figure>,
): AsyncGenerator<Figure> {
  run('tsup', ['--silent'], 'apps/server');
  const cluster = await startCluster({ isDurable: true });
  const targets: Target[] = [];
  try {
    for (const [index, { members, locations }] of sizes.entries()) {
      const client = new pg.Client(cluster.url());
      await client.connect();
      await client.query(`create database side_${index}`).finally(() => client.end());
      const settings = { APP_SECRET, DATABASE_URL: cluster.url(`side_${index}`) };
      targets.push({
        ...(await seedDatabase(settings, members, locations)),
        server: await startRegulars({ ...settings, WEBHOOK_ALLOW_PRIVATE: 'true' }),
      });
    }
    yield* measure(targets);
  } finally {
    await Promise.all(targets.map(({ server }) => server.stop()));
    await cluster.remove();
  }
}
