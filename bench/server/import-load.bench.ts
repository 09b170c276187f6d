import * as calls from '@regulars/domain/contract';
import { readFileSync } from 'node:fs';
import { startCluster } from '../../apps/server/src/testing/postgres-cluster';
import { run as runTool } from '../../scripts/lib/run';
import { percentile, type Figure } from '../figure';
import { importFile, importRows } from './import-file';
import { startRegulars } from './processes';
import { send, timed, type Target } from './requests';
import { seedDatabase } from './seed';

const APP_SECRET = 'a secret for benchmarks and nothing else';
const PREVIEWS_AT_ONCE = 4;
const QUIET_SALES = 1000;

async function upload({ server, shop }: Target, path: string, body: string): Promise<number> {
  const response = await fetch(`http://127.0.0.1:${server.port}/api${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${shop.tokens.owner}`, 'content-type': 'text/csv' },
    body,
  });
  await response.arrayBuffer();
  return response.status;
}

/** Another store's awards, one after the other for as long as `goesOn` says. */
async function timeSales(
  { server, neighbors: [neighbor] }: Target,
  goesOn: (count: number) => boolean,
): Promise<number[]> {
  if (!neighbor) throw new Error('There is no other store.');
  const body = { customerId: neighbor.customerId, amount: 5 };
  const waits: number[] = [];
  while (goesOn(waits.length))
    waits.push(
      await timed(() => send(server, neighbor.tokens.cashier, calls.awardPoints, { body })),
    );
  return waits;
}

async function* measureNeighbor(target: Target): AsyncIterable<Figure> {
  const quiet = await timeSales(target, (count) => count < QUIET_SALES);
  let isImporting = true;
  const [status, busy] = await Promise.all([
    upload(target, calls.importMembers.path, importFile()).finally(() => (isImporting = false)),
    timeSales(target, () => isImporting),
  ]);
  if (status !== 200) throw new Error(`The import answered ${status}.`);
  const mean = (waits: number[]): number => waits.reduce((sum, wait) => sum + wait) / waits.length;
  const usual = mean(quiet);
  yield {
    name: "Another store's award during an import, mean",
    value: mean(busy),
    unit: 'ms',
    atMost: 3 * usual,
    baseline: { name: 'otherwise', value: usual },
  };
  yield { name: 'The same, 95th percentile', value: percentile(busy, 0.95), unit: 'ms' };
}

async function* measureMemory(target: Target): AsyncIterable<Figure> {
  const body = importFile(
    importRows(200_000).map((row) => [...row, 'x'.repeat(48)]),
    ',Notes',
  );
  const statuses = await Promise.all(
    Array.from({ length: PREVIEWS_AT_ONCE }, () => upload(target, calls.previewImport.path, body)),
  );
  const [, kilobytes] =
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${target.server.pid}/status`, 'utf8')) ?? [];
  yield {
    name: `Peak memory, ${PREVIEWS_AT_ONCE} previews of 20 MB sent at once`,
    value: Number(kilobytes) / 1024,
    unit: 'MB',
    atMost: 450,
  };
  yield {
    name: 'Of those, answered and not told to retry',
    value: statuses.filter((status) => status === 200).length,
    unit: '',
    atLeast: 1,
  };
}

/** On PostgreSQL and Linux. */
export async function* run(): AsyncIterable<Figure> {
  runTool('tsup', ['--silent'], 'apps/server');
  const cluster = await startCluster({ isDurable: true });
  try {
    const settings = { APP_SECRET, DATABASE_URL: cluster.url() };
    const target = { ...(await seedDatabase(settings, 10)), server: await startRegulars(settings) };
    try {
      yield* measureMemory(target);
      yield* measureNeighbor(target);
    } finally {
      await target.server.stop();
    }
  } finally {
    await cluster.remove();
  }
}
