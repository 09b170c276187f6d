import type { Compilable } from 'kysely';
import type { Actor } from '../actor';
import { errorCode } from '../errors';
import type { Secrets } from '../secrets';
import type { Connection, TextResult, TextValue } from './engine';
import { createQueryBuilder, runCompiled } from './query-builder';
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
  /** Sends a query at once, so it runs before any that are made after it. */
  fetch<Row>(query: Compilable<Row>): Promise<Row[]>;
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

const ALREADY_FAILED = '25P02';

type Queries = Pick<Transaction, 'db' | 'fetch' | 'defer'>;

/** `begin` and deferred writes are not waited for, so they cost no round trip of their own. */
export async function transact<T>(
  connection: Connection,
  begin: string,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  let isOpen = true;
  let failure: { error: unknown } | undefined;
  let firstError: unknown;

  function query(text: string, values?: TextValue[]): Promise<TextResult> {
    if (!isOpen) throw new Error('This transaction has ended.');
    const result = connection.query(text, values);
    result.catch((error: unknown) => (firstError ??= error));
    return result;
  }
  function send(text: string, values?: TextValue[]): void {
    query(text, values).catch((error: unknown) => (failure ??= { error }));
  }
  async function fetch<Row>(read: Compilable<Row>): Promise<Row[]> {
    return (await runCompiled<Row>(query, read.compile())).rows;
  }
  function defer(write: Compilable): void {
    const { sql, parameters } = write.compile();
    send(sql, parameters.map(toText));
  }

  try {
    send(begin);
    const result = await work({ db: createQueryBuilder(query), fetch, defer });
    isOpen = false;
    const { command } = await connection.query('commit');
    if (command !== 'COMMIT') throw new Error('A failed query rolled the transaction back.');
    return result;
  } catch (error) {
    isOpen = false;
    // Also after a failed commit, which leaves the embedded database unusable until a rollback.
    // If this fails the connection is gone, and the first error is the one worth reporting.
    await Promise.allSettled([connection.query('rollback')]);
    const thrown = failure ? failure.error : error;
    // Queries sent behind a failed one fail too, and may be the first to be heard of.
    throw errorCode(thrown) === ALREADY_FAILED ? firstError : thrown;
  }
}
