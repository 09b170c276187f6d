import * as calls from '@regulars/domain/contract';
import { setTimeout as pause } from 'node:timers/promises';

import { startServer } from '../../apps/portal/e2e/support/server';
import { createShop, type Shop } from '../../apps/portal/e2e/support/shop';
import { run as runTool } from '../../scripts/lib/run';
import { type Figure, percentile } from '../figure';
import { importFile, ROWS } from './import-file';
import { timePlainInsert } from './plain-insert';
import { timed } from './requests';

const CALL_BUDGET_MS = 200;
const LONG_CALL = { timeoutMs: 600_000 };

async function importAll({ api }: Shop, dryRun = false): Promise<void> {
  const input = { body: importFile(), query: { dryRun } };
  const { imported } = await api.call(calls.importMembers, input, LONG_CALL);
  if (imported !== ROWS) throw new Error(`Imported ${imported} of ${ROWS} members.`);
}

async function* measureImport(shop: Shop): AsyncIterable<Figure> {
  const plainMs = await timePlainInsert();
  const dryRunMs = await timed(() => importAll(shop, true));
  yield { name: 'Dry run of 100,000 rows', value: dryRunMs / 1000, unit: 's' };

  const { phoneNumber: phone } = await shop.addCustomer('A regular', '2025550101');
  const body = { phone, storeSubdomain: shop.store.subdomain };
  const waits: number[] = [];
  const done = new AbortController();
  const checkInUntilDone = async (): Promise<void> => {
    while (!done.signal.aborted) {
      waits.push(await timed(() => shop.api.call(calls.checkIn, { body })));
      await pause(100);
    }
  };
  const [importMs] = await Promise.all([
    timed(() => importAll(shop)).finally(() => done.abort()),
    checkInUntilDone(),
  ]);
  yield {
    name: 'Import of 100,000 rows',
    value: importMs / 1000,
    unit: 's',
    atMost: 16.6,
    baseline: { name: 'a plain insert', value: plainMs / 1000 },
  };
  yield {
    name: 'Check-in during it, median',
    value: percentile(waits, 0.5),
    unit: 'ms',
    atMost: CALL_BUDGET_MS,
  };
  yield {
    name: 'Check-in during it, slowest',
    value: percentile(waits, 1),
    unit: 'ms',
    atMost: 2000,
  };
}

async function* measureExportAndUndo({ api }: Shop): AsyncIterable<Figure> {
  const exportMs = await timed(() => api.call(calls.exportMembers, {}));
  yield { name: 'Export of 100,000', value: exportMs / 1000, unit: 's' };
  const [{ id } = { id: '' }] = await api.all(calls.listImports, {});
  const undoMs = await timed(() => api.call(calls.undoImport, { params: { id } }, LONG_CALL));
  yield { name: 'Undo of that import', value: undoMs / 1000, unit: 's', atMost: 16.3 };
}

/** The built server on the embedded database. */
export async function* run(): AsyncIterable<Figure> {
  runTool('tsup', ['--silent'], 'apps/server');
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0', LOG_LEVEL: 'warn' });
  try {
    const shop = await createShop(server.url);
    yield* measureImport(shop);
    yield* measureExportAndUndo(shop);
  } finally {
    await server.stop();
  }
}
