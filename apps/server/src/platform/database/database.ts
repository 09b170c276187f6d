import type { Actor } from '../actor';
import type { Clock } from '../clock';
import { storeNotFound } from '../errors';
import type { Log } from '../log';
import type { Secrets } from '../secrets';
import { type Engine, withConnection } from './engine';
import { createNotifier } from './notifier';
import { createQueryBuilder } from './query-builder';
import { enterStore } from './row-security';
import { loadStoreSettings, type StoreSettings } from './store-settings';
import type { Db } from './tables';
import { type StoreTransaction, transact, type Transaction } from './transaction';
import { isUuid } from './values';

export interface Database {
  engine: Engine;
  /** Single statements that see every store. Never use it inside a transaction. */
  unscoped: Db;
  /** A transaction that sees one store. Given an id, it loads the store first. */
  inStore<T>(
    store: StoreSettings | string,
    actor: Actor,
    work: (tx: StoreTransaction) => Promise<T>,
  ): Promise<T>;
  /** A transaction that sees every store, for admins and the system. */
  inPlatform<T>(actor: Actor, work: (tx: Transaction) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export function createDatabase(
  engine: Engine,
  { clock, secrets, log }: { clock: Clock; secrets: Secrets; log: Log },
): Database {
  const unscoped = createQueryBuilder((text, values) =>
    withConnection(engine, (connection) => connection.query(text, values)),
  );
  const notifier = createNotifier(unscoped, log);

  async function run<T>(actor: Actor, work: (tx: Transaction) => Promise<T>): Promise<T> {
    const hooks: (() => void | Promise<void>)[] = [];
    const result = await withConnection(engine, (connection) =>
      transact(connection, 'begin', (queries) =>
        work({
          ...queries,
          now: clock.now(),
          actor,
          secrets,
          afterCommit: (hook) => hooks.push(hook),
          notify: (channel, payload) => hooks.push(() => notifier.notify(channel, payload)),
        }),
      ),
    );
    for (const hook of hooks) {
      try {
        await hook();
      } catch (err) {
        log.error({ err }, 'An after-commit hook failed');
      }
    }
    return result;
  }

  return {
    engine,
    unscoped,
    async inStore(store, actor, work) {
      const id = typeof store === 'string' ? store : store.id;
      if (!isUuid(id)) throw storeNotFound();
      return run(actor, async (tx) => {
        tx.defer(enterStore(id));
        return work({
          ...tx,
          store: typeof store === 'string' ? await loadStoreSettings(tx.db, id) : store,
        });
      });
    },
    inPlatform: run,
    async close() {
      await notifier.settled();
      await engine.close();
    },
  };
}
