import { existsSync } from 'node:fs';
import { copyFile, readFile, rename } from 'node:fs/promises';
import { Command } from 'commander';
import { createServices } from '../bootstrap';
import { SYSTEM } from '../platform/actor';
import { fileStamp } from '../platform/backup/file-stamp';
import { checkNoServerRuns } from '../platform/backup/restore';
import { systemClock } from '../platform/clock';
import { readConfig, type Config } from '../platform/config';
import { withConnection } from '../platform/database/engine';
import {
  newSecret,
  openStorage,
  secretFile,
  writeSecret,
  type Storage,
} from '../platform/database/storage';
import { OperatorError } from '../platform/errors';
import { rotateSecret, WrongSecretError } from '../platform/stored-secrets';
import { checkDatabaseExists, commandLog } from './run-command';

export const rotateSecretCommand = new Command('rotate-secret')
  .description(
    'Replace a secret that has leaked. Stop the server first. If you set APP_SECRET yourself, give the new one as NEW_APP_SECRET',
  )
  .action(async () => {
    const config = readConfig(process.env);
    checkDatabaseExists(config);
    const storage = await openStorage(config, commandLog(config));
    try {
      await withConnection(storage.engine, checkNoServerRuns);
      console.log(await (config.APP_SECRET ? rotateSetting : rotateFile)(storage, config));
    } finally {
      await storage.engine.close();
    }
    console.log(
      'Everyone must sign in again, on kiosks too, and HighLevel webhooks need their new secret.',
    );
    console.log('Earlier backups need the old secret. Take a new backup now.');
  });

/** A run that was stopped after its commit finds the work done. */
async function rotate(storage: Storage, config: Config, next: string): Promise<void> {
  const log = commandLog(config);
  try {
    const { database } = await createServices(storage, { config, log });
    await database.inPlatform(SYSTEM, (tx) => rotateSecret(tx, next));
  } catch (error) {
    if (!(error instanceof WrongSecretError)) throw error;
    await createServices({ ...storage, appSecret: next }, { config, log });
  }
}

async function rotateSetting(storage: Storage, config: Config): Promise<string> {
  const next = config.NEW_APP_SECRET;
  if (!next || next === config.APP_SECRET) {
    throw new OperatorError(
      'Set NEW_APP_SECRET to a new secret. Make one with: openssl rand -hex 32',
    );
  }
  await rotate(storage, config, next);
  return 'The secret has been replaced. Set APP_SECRET to the new one before you start the server.';
}

/** The new secret is on disk before the database depends on it. */
async function rotateFile(storage: Storage, config: Config): Promise<string> {
  const file = secretFile(config.DATA_DIR);
  const [draft, retired] = [`${file}.next`, `${file}.retired-${fileStamp(systemClock.now())}`];
  if (!existsSync(draft)) await writeSecret(draft, config.NEW_APP_SECRET ?? newSecret());
  await rotate(storage, config, (await readFile(draft, 'utf8')).trim());
  await copyFile(file, retired);
  await rename(draft, file);
  return `The new secret is in ${file}. Keep a copy. The old one is in ${retired}.`;
}
