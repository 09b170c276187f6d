import { existsSync } from 'node:fs';
import { createServices } from '../bootstrap';
import { type Config, readConfig } from '../platform/config';
import { databaseFolder, openOrBorrowStorage, type Storage } from '../platform/database/storage';
import { OperatorError } from '../platform/errors';
import { createLog, type Log } from '../platform/log';
import type { Services } from '../platform/services';

interface Options {
  mayCreateDatabase?: boolean;
}

export function commandLog(config: Config): Log {
  return createLog(config.LOG_LEVEL ?? 'warn', process.stderr);
}

export function checkDatabaseExists(config: Config): void {
  if (!config.DATABASE_URL && !existsSync(databaseFolder(config.DATA_DIR))) {
    throw new OperatorError(
      `There is no database in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
}

export async function openExistingStorage(config: Config, log: Log): Promise<Storage> {
  checkDatabaseExists(config);
  return openOrBorrowStorage(config, log);
}

/**
 * Gives an operator command the same services as a route. If a server holds the embedded database,
 * queries go through it and take turns with its requests, so keep each transaction short.
 */
export async function withServices<T>(
  work: (services: Services) => Promise<T>,
  { mayCreateDatabase = false }: Options = {},
): Promise<T> {
  const config = readConfig(process.env);
  const log = commandLog(config);
  const storage = await (mayCreateDatabase ? openOrBorrowStorage : openExistingStorage)(
    config,
    log,
  );
  let services: Services | undefined;
  try {
    services = await createServices(storage, { config, log });
    return await work(services);
  } finally {
    await (services?.database ?? storage.engine).close();
  }
}
