import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { errorCode, errorMessage, OperatorError } from '../errors';
import type { Log } from '../log';
import { type Connection, DatabaseUnavailableError, type Engine, type Listener, type QueryResult } from './engine';
import { PARSERS } from './values';

const CONNECT_TIMEOUT_MS = 5000;
const RELISTEN_DELAY_MS = 500;
const OLDEST_VERSION = 15;

/** Lost connections and shutdowns. */
const ENDS_CONNECTION = /^(08|57P|25P03)/;

const types = new pg.TypeOverrides();
for (const [type, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(type), parse);

export async function openPostgres(url: string, poolSize: number, log: Log): Promise<Engine> {
  const options: pg.ClientConfig = {
    connectionString: url,
    // Tells this process's connections from those of other servers.
    application_name: `regulars ${randomBytes(4).toString('hex')}`,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  await checkServer(options);

  // Idle connections are kept, so that the first sale after a lull does not wait for one.
  const pool = new pg.Pool({ ...options, types, max: poolSize, idleTimeoutMillis: 0 });
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
  const listeners: (() => Promise<void>)[] = [];

  return {
    kind: 'postgres',
    connect: () => pool.connect().then(toConnection, rethrowAsUnavailable),
    async listen(channel, listener) {
      listeners.push(await keepListening(options, channel, listener).catch(rethrowAsUnavailable));
    },
    async close() {
      await Promise.all([pool.end(), ...listeners.map((stop) => stop())]);
    },
  };
}

async function checkServer(options: pg.ClientConfig): Promise<void> {
  let version: number;
  try {
    const client = new pg.Client(options);
    await client.connect();
    const { rows } = await client.query<{ server_version: string }>('show server_version');
    await client.end();
    version = parseInt(rows[0]?.server_version ?? '');
  } catch (error) {
    throw new OperatorError(`Cannot reach the database at DATABASE_URL: ${errorMessage(error)}.`);
  }
  if (version < OLDEST_VERSION) {
    throw new OperatorError(`PostgreSQL ${version} is too old: use ${OLDEST_VERSION} or newer.`);
  }
}

function rethrowAsUnavailable(cause: unknown): never {
  throw new DatabaseUnavailableError(errorMessage(cause), { cause });
}

function toConnection(client: pg.PoolClient): Connection {
  let isLost = false;
  const markLost = (): void => void (isLost = true);
  client.on('error', markLost);

  return {
    async query<Row>(text: string, values: readonly unknown[] = []): Promise<QueryResult<Row>> {
      try {
        // Several statements give an array of results, which the driver's types leave out.
        const last = [await client.query(text, [...values])].flat().at(-1);
        const rows = (last?.rows ?? []) as Row[];
        return { command: last?.command ?? '', rowCount: last?.rowCount ?? 0, rows };
      } catch (error) {
        if (error instanceof pg.DatabaseError && !ENDS_CONNECTION.test(errorCode(error) ?? '')) {
          throw error;
        }
        markLost();
        return rethrowAsUnavailable(error);
      }
    },
    release(isBroken = false) {
      client.off('error', markLost);
      client.release(isBroken || isLost);
    },
  };
}

/** Listens on a connection of its own, which is replaced whenever it is lost. */
async function keepListening(
  options: pg.ClientConfig,
  channel: string,
  listener: Listener,
): Promise<() => Promise<void>> {
  let isStopped = false;
  let retry: NodeJS.Timeout | undefined;
  let current: pg.Client | undefined;

  async function connect(): Promise<void> {
    const client = new pg.Client(options);
    current = client;
    client.on('error', () => void client.end());
    client.on('notification', ({ payload }) => listener.onMessage(payload ?? ''));
    await client.connect();
    await client.query(`listen ${channel}`);
    client.once('end', reconnectSoon);
  }
  function reconnectSoon(): void {
    if (isStopped) return;
    retry = setTimeout(() => {
      connect().then(() => listener.onReconnect(), reconnectSoon);
    }, RELISTEN_DELAY_MS);
  }

  await connect();
  return async () => {
    isStopped = true;
    clearTimeout(retry);
    await current?.end();
  };
}
