import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { Mutex, withTimeout } from 'async-mutex';
import { DatabaseUnavailableError, DiskFullError, type Engine, type QueryResult } from '../engine';

const WAIT_LIMIT_MS = 30_000;

/** Hands PGlite's one connection to each caller in turn, unless the disk is full: PGlite would hang. */
export function embeddedEngine(pglite: PGlite, isOutOfSpace = (): boolean => false): Engine {
  const tooBusy = new DatabaseUnavailableError('The embedded database stayed busy for too long.');
  const turns = withTimeout(new Mutex(), WAIT_LIMIT_MS, tooBusy);

  async function query<Row>(
    text: string,
    values: readonly unknown[] = [],
  ): Promise<QueryResult<Row>> {
    if (pglite.closed) throw new DatabaseUnavailableError('The database is closed.');
    const result =
      values.length > 0 ? await pglite.query(text, [...values]) : (await pglite.exec(text)).at(-1);
    const rows = (result?.rows ?? []) as Row[];
    return { command: result?.command ?? '', rowCount: result?.rowCount ?? 0, rows };
  }

  return {
    kind: 'embedded',
    async connect() {
      const release = await turns.acquire();
      // Queries never leave the event loop, so a long series of them would starve requests.
      await setImmediate();
      if (isOutOfSpace()) {
        release();
        throw new DiskFullError('The disk that holds the database is full.');
      }
      return { query, release };
    },
    async listen(channel, listener) {
      await turns.runExclusive(() =>
        pglite.listen(channel, (payload) => listener.onMessage(payload)),
      );
    },
    close: () =>
      turns.runExclusive(async () => {
        // What was committed is in the log, and is replayed at the next start.
        if (isOutOfSpace()) return;
        await query('checkpoint');
        await pglite.close();
      }),
  };
}
