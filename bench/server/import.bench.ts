import * as calls from '@regulars/domain/contract';
import { setTimeout as pause } from 'node:timers/promises';

import { startServer } from '../../apps/portal/e2e/support/server';
import { createShop, type Shop } from '../../apps/portal/e2e/support/shop';
import { run as runTool } from '../../scripts/lib/run';
import { type Figure, percentile } from '../figure';

const ROWS = 100_000;
const CALL_BUDGET_MS = 200;
const LONG_CALL = { timeoutMs: 600_000 };

const FIRST_NAMES = 'Amara Ben Chloé Diego Elena Farah Grace Hana Ivan José'.split(' ');
const SYLLABLES = 'ba ck de fi go ha ki lo mu ne or pa ri so tu va wa xi yo zu'.split(' ');

/** Scattered like real numbers, and different for every member. */
const phoneOf = (index: number): string =>
  String(2_000_000_000 + ((index * 48_271_003) % 7_999_999_993));

function surnameOf(index: number): string {
  const digits = ((index * 7919) % SYLLABLES.length ** 4)
    .toString(SYLLABLES.length)
    .padStart(4, '0');
  return digits.replace(/./g, (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)] ?? '');
}

function makeFile(): string {
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const day = `${1 + (index % 12)}/${1 + (index % 28)}`;
    const name = `${FIRST_NAMES[index % FIRST_NAMES.length] ?? ''} ${surnameOf(index)}`;
    return `${name},${phoneOf(index)},${1 + (index % 900)},${day}/${1950 + (index % 55)},${day}/2024`;
  });
  return ['Name,Phone,Points,Birthday,Last visit', ...rows].join('\n');
}

async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function importAll({ api }: Shop, dryRun = false): Promise<void> {
  const input = { body: makeFile(), query: { dryRun } };
  const { imported } = await api.call(calls.importMembers, input, LONG_CALL);
  if (imported !== ROWS) throw new Error(`Imported ${imported} of ${ROWS} members.`);
}

async function* measureImport(shop: Shop): AsyncIterable<Figure> {
  const dryRunMs = await elapsedMs(() => importAll(shop, true));
  yield { name: 'Dry run of 100,000 rows', value: dryRunMs / 1000, unit: 's' };

  const { phoneNumber: phone } = await shop.addCustomer('A regular', '2025550101');
  const body = { phone, storeSubdomain: shop.store.subdomain };
  const waits: number[] = [];
  const done = new AbortController();
  const checkInUntilDone = async (): Promise<void> => {
    while (!done.signal.aborted) {
      waits.push(await elapsedMs(() => shop.api.call(calls.checkIn, { body })));
      await pause(100);
    }
  };
  const [importMs] = await Promise.all([
    elapsedMs(() => importAll(shop)).finally(() => done.abort()),
    checkInUntilDone(),
  ]);
  yield { name: 'Import of 100,000 rows', value: importMs / 1000, unit: 's', atMost: 60 };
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
  const exportMs = await elapsedMs(() => api.call(calls.exportMembers, {}));
  yield { name: 'Export of 100,000', value: exportMs / 1000, unit: 's' };
  const [{ id } = { id: '' }] = await api.all(calls.listImports, {});
  const undoMs = await elapsedMs(() => api.call(calls.undoImport, { params: { id } }, LONG_CALL));
  yield { name: 'Undo of that import', value: undoMs / 1000, unit: 's' };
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
