import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Config } from '../config';
import { isOutOfSpace } from '../disk';
import { errorMessage, OperatorError } from '../errors';
import type { Log } from '../log';
import { syncPath } from './embedded/durability';
import { embeddedEngine } from './embedded/engine';
import { FolderInUseError, lockFolder, type FolderLock } from './embedded/folder-lock';
import { openPglite } from './embedded/pglite';
import { borrowedEngine, lendConnection } from './embedded/sharing';
import type { Engine } from './engine';
import { openPostgres } from './postgres';

/** The database that the settings name, not yet migrated, and the secret that goes with it. */
export interface Storage {
  engine: Engine;
  appSecret: string;
}

/** Takes the embedded database for this process alone. */
export async function openStorage(
  config: Config,
  log: Log,
  { isServer = false } = {},
): Promise<Storage> {
  const { DATABASE_URL, DATABASE_POOL_SIZE, APP_SECRET, DATA_DIR } = config;
  if (DATABASE_URL && APP_SECRET) {
    const engine = await openPostgres(
      DATABASE_URL,
      { poolSize: DATABASE_POOL_SIZE, isServer },
      log,
    );
    return { engine, appSecret: APP_SECRET };
  }

  let markOpen: (engine: Engine) => void = () => undefined;
  const opened = new Promise<Engine>((resolve) => (markOpen = resolve));
  const lock = await takeFolder(DATA_DIR, opened, log);
  try {
    if (isOutOfSpace(DATA_DIR))
      throw new OperatorError(`The disk that holds ${DATA_DIR} is full. Free some space first.`);
    const appSecret = APP_SECRET ?? (await readOrMakeSecret(DATA_DIR));
    const engine = embeddedEngine(await openPglite(databaseFolder(DATA_DIR)), () =>
      isOutOfSpace(DATA_DIR),
    );
    markOpen(engine);
    const close = (): Promise<void> => engine.close().finally(() => lock.release());
    return { engine: { ...engine, close }, appSecret };
  } catch (error) {
    await lock.release();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot open the database in ${DATA_DIR}: ${errorMessage(error)}. If it is damaged, run: regulars restore <backup> --overwrite`,
    );
  }
}

/** As `openStorage`, but works through the server if one holds the embedded database. */
export async function openOrBorrowStorage(config: Config, log: Log): Promise<Storage> {
  try {
    return await openStorage(config, log);
  } catch (error) {
    if (!(error instanceof FolderInUseError)) throw error;
    const appSecret = config.APP_SECRET ?? (await readSecret(config.DATA_DIR));
    return { engine: borrowedEngine(config.DATA_DIR), appSecret };
  }
}

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database');
export const secretFile = (dataDir: string): string => join(dataDir, 'secret');

async function takeFolder(dataDir: string, engine: Promise<Engine>, log: Log): Promise<FolderLock> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await lockFolder(dataDir, (socket) => {
      lendConnection(engine, socket).catch((err: unknown) => {
        log.warn({ err }, "An operator command's connection failed");
      });
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot use DATA_DIR ${dataDir}: ${errorMessage(error)}.`);
  }
}

export async function readSecret(dataDir: string): Promise<string> {
  const file = secretFile(dataDir);
  if (existsSync(file)) return (await readFile(file, 'utf8')).trim();
  throw new OperatorError(`There is no secret in ${file}. Put it back, or set APP_SECRET to it.`);
}

async function readOrMakeSecret(dataDir: string): Promise<string> {
  const file = secretFile(dataDir);
  if (!existsSync(file) && !existsSync(databaseFolder(dataDir)))
    await writeSecret(file, newSecret());
  return readSecret(dataDir);
}

export const newSecret = (): string => randomBytes(32).toString('hex');

export async function writeSecret(file: string, secret: string): Promise<void> {
  await writeFile(`${file}.new`, `${secret}\n`, { mode: 0o600 });
  syncPath(`${file}.new`);
  await rename(`${file}.new`, file);
  syncPath(dirname(file));
}
