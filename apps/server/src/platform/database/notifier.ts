import { sql } from 'kysely';
import { setTimeout as pause } from 'node:timers/promises';
import type { Log } from '../log';
import type { Db } from './tables';

/** The first event goes at once; in a rush, the rest gather for this long. */
const GATHER_MS = 20;

export interface Notifier {
  notify(channel: string, payload: string): void;
  /** Resolves when everything so far has been sent. */
  settled(): Promise<void>;
}

/**
 * Sends notifications in batches, apart from the transactions that cause them: a transaction that
 * notifies holds a database-wide lock while it commits, which would put all sales in one queue.
 */
export function createNotifier(db: Db, log: Log): Notifier {
  let waiting: { channel: string; payload: string }[] = [];
  let sending = Promise.resolve();

  async function sendWaiting(): Promise<void> {
    const batch = JSON.stringify(waiting);
    waiting = [];
    await sql`select pg_notify(channel, payload)
      from json_to_recordset(${batch}) as batch (channel text, payload text)`
      .execute(db)
      .catch((err: unknown) => log.warn({ err }, 'Live events could not be sent'));
    await pause(GATHER_MS);
  }

  return {
    notify(channel, payload) {
      if (waiting.push({ channel, payload }) === 1) sending = sending.then(sendWaiting);
    },
    settled: () => sending,
  };
}
