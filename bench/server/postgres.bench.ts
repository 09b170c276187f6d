import pg from 'pg';
import { startCluster } from '../../apps/server/src/testing/postgres-cluster';
import type { Figure } from '../figure';
import { measureServer } from './measure';

export async function* run(): AsyncGenerator<Figure> {
  const cluster = await startCluster({ isDurable: true });
  try {
    yield* measureServer(async (name) => {
      const client = new pg.Client(cluster.url());
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return { DATABASE_URL: cluster.url(name) };
    });
  } finally {
    await cluster.remove();
  }
}
