import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Environment } from '../../apps/server/src/platform/config';
import { run } from '../../scripts/lib/run';
import type { Figure } from '../figure';
import { measureAwardRate, measureCounterLatency } from './counter';
import { measureGrowth } from './growth';
import { measureLiveEvents } from './live';
import { measureOwnerPages } from './owner-pages';
import { type Running, startBare, startRegulars } from './processes';
import { seedDatabase } from './seed';

/** Makes an empty database, and returns the settings that lead to it. */
type CreateDatabase = (name: string) => Promise<Environment>;

export async function* measureServer(createDatabase: CreateDatabase): AsyncGenerator<Figure> {
  run('tsup', ['--silent'], 'apps/server');
  const folder = await mkdtemp(path.join(tmpdir(), 'regulars-bench-'));
  const running: Running[] = [];

  async function settingsFor(name: string): Promise<Environment> {
    const DATA_DIR = path.join(folder, name);
    return {
      DATA_DIR,
      APP_SECRET: 'a secret for benchmarks and nothing else',
      ...(await createDatabase(name)),
    };
  }
  async function track(starting: Promise<Running>): Promise<Running> {
    const server = await starting;
    running.push(server);
    return server;
  }

  try {
    const [smallSettings, largeSettings] = [await settingsFor('small'), await settingsFor('large')];
    const smallStore = await seedDatabase(smallSettings, 10_000);
    const largeStore = await seedDatabase(largeSettings, 100_000);
    const small = { ...smallStore, server: await track(startRegulars(smallSettings)) };
    const large = { ...largeStore, server: await track(startRegulars(largeSettings)) };

    yield* measureGrowth(small, large);
    await small.server.stop();
    const bare = await track(startBare(await settingsFor('bare')));
    yield* measureAwardRate(large, bare);
    await bare.stop();
    yield* measureCounterLatency(large);
    yield* measureOwnerPages(large);
    yield* measureLiveEvents(large);
  } finally {
    await Promise.all(running.map((server) => server.stop()));
    await rm(folder, { recursive: true, force: true });
  }
}
