import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readConfig } from '../../apps/server/src/platform/config';
import { withConnection } from '../../apps/server/src/platform/database/engine';
import { openStorage } from '../../apps/server/src/platform/database/storage';
import { createLog } from '../../apps/server/src/platform/log';
import { importRows } from './import-file';
import { timed } from './requests';
import { seedDatabase } from './seed';

const INSERT = `
  insert into customers (program_id, store_id, name, phone, balance, birthday, last_visit_at,
    expiry_clock_started_at, created_at, updated_at)
  select $1, $1, row->>0, row->>1, (row->>2)::bigint, (row->>3)::date, (row->>4)::date, now(), now(), now()
  from json_array_elements($2::text::json) as row`;

/** The same rows into the same embedded table, in one statement, with no reading, checks or ledger. */
export async function timePlainInsert(): Promise<number> {
  const settings = { DATA_DIR: await mkdtemp(path.join(tmpdir(), 'regulars-bench-')) };
  try {
    const { shop } = await seedDatabase(settings, 10);
    const { engine } = await openStorage(readConfig(settings), createLog('error'));
    const rows = JSON.stringify(importRows());
    return await timed(() =>
      withConnection(engine, (connection) => connection.query(INSERT, [shop.id, rows])),
    ).finally(() => engine.close());
  } finally {
    await rm(settings.DATA_DIR, { recursive: true, force: true });
  }
}
