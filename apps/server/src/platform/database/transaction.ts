import type { Compilable } from 'kysely';
import type { Actor } from '../actor';
import type { Secrets } from '../secrets';
import type { Connection, TextResult, TextValue } from './engine';
import { createQueryBuilder } from './query-builder';
import type { StoreSettings } from './store-settings';
import type { Db } from './tables';
import { toText } from './values';

/**
 * What a service works in. The embedded database has one connection, so make no network call, hash
 * no password and open no other transaction until it ends.
 */
export interface Transaction {
  /** Queries awaited together share one round trip. */
  db: Db;
  /** One moment for everything that the transaction writes. */
  now: Date;
  actor: Actor;
  secrets: Secrets;
  /** Sends a write without waiting for its answer. If it fails, the transaction does. */
  defer(query: Compilable): void;
  /** Runs only if the transaction commits. */
  afterCommit(hook: () => void | Promise<void>): void;
  /** Tells every server, once the transaction has committed. */
  notify(channel: string, payload: string): void;
}

/** Row-level security confines its queries to the store. */
export interface StoreTransaction extends Transaction {
  store: StoreSettings;
}

type Queries = Pick<Transaction, 'db' | 'defer'>;

/** `begin` and deferred writes are not waited for, so they cost no round trip of their own. */
export async function transact<T>(
  connection: Connection,
  begin: string,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  let isOpen = true;
  let failure: { error: unknown } | undefined;

  function query(text: string, values?: TextValue[]): Promise<TextResult> {
    if (!isOpen) throw new Error('This transaction has ended.');
    return connection.query(text, values);
  }
  function send(text: string, values?: TextValue[]): void {
    query(text, values).catch((error: unknown) => (failure ??= { error }));
  }
  function defer(write: Compilable): void {
    const { sql, parameters } = write.compile();
    send(sql, parameters.map(toText));
  }

  try {
    send(begin);
    const result = await work({ db: createQueryBuilder(query), defer });
    isOpen = false;
    const { command } = await connection.query('commit');
    if (command !== 'COMMIT') throw new Error('A failed query rolled the transaction back.');
    return result;
  } catch (error) {
    isOpen = false;
    // Also after a failed commit, which leaves the embedded database unusable until a rollback.
    // If this fails the connection is gone, and the first error is the one worth reporting.
    await Promise.allSettled([connection.query('rollback')]);
    throw failure ? failure.error : error;
  }
}
