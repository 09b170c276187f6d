import { once } from 'node:events';
import pg from 'pg';
import { errorCode, errorMessage, OperatorError } from '../errors';

const OLDEST_VERSION = 15;
const HEARING_LIMIT_MS = 5000;

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
const AUTHORITY_HINT =
  ' If its certificate is from a private authority, add sslrootcert=<its file> to the address.';

async function withClient<T>(
  options: pg.ClientConfig,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client(options);
  try {
    await client.connect();
  } catch (error) {
    const hint = UNKNOWN_AUTHORITY.test(errorCode(error) ?? '') ? AUTHORITY_HINT : '';
    throw new OperatorError(
      `Cannot reach the database at DATABASE_URL: ${errorMessage(error)}.${hint}`,
    );
  }
  return work(client).finally(() => client.end());
}

export async function checkVersion(options: pg.ClientConfig): Promise<void> {
  const { rows } = await withClient(options, (client) =>
    client.query<{ server_version: string }>('show server_version'),
  );
  const version = parseInt(rows[0]?.server_version ?? '');
  if (version < OLDEST_VERSION) {
    throw new OperatorError(`PostgreSQL ${version} is too old: use ${OLDEST_VERSION} or newer.`);
  }
}

/** Behind a pooler that shares connections by transaction, tills would never hear of a checkout. */
export async function checkNotificationsArrive(options: pg.ClientConfig): Promise<void> {
  const isHeard = await withClient(options, async (listener) => {
    await listener.query('listen regulars_check');
    const signal = AbortSignal.timeout(HEARING_LIMIT_MS);
    const heard = once(listener, 'notification', { signal }).then(
      () => true,
      () => false,
    );
    await withClient(options, (sender) => sender.query('notify regulars_check'));
    return heard;
  });
  if (isHeard) return;
  throw new OperatorError(
    "The database at DATABASE_URL passes on no notifications, so it is probably behind a transaction pooler. Use the database's direct address, or a pooler in session mode.",
  );
}
