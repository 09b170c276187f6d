import { Command } from 'commander';
import { migrations } from '../migrations';
import { readHeader } from '../platform/backup/archive';
import { checkSecretFits, restore } from '../platform/backup/restore';
import { readConfig } from '../platform/config';
import { openStorage, readSecret } from '../platform/database/storage';
import { commandLog } from './run-command';

export const restoreCommand = new Command('restore')
  .description('Load a backup into the embedded database or PostgreSQL. Stop the server first')
  .argument('<file>')
  .option('--overwrite', 'replace everything that the database holds')
  .action(async (file: string, { overwrite = false }: { overwrite?: boolean }) => {
    const config = readConfig(process.env);
    const header = await readHeader(file);
    // Before opening: a new data folder would be given a new secret, which cannot fit.
    checkSecretFits(header, config.APP_SECRET ?? (await readSecret(config.DATA_DIR)));

    const storage = await openStorage(config, commandLog(config));
    const rowCount = await restore(storage, file, { migrations, mayOverwrite: overwrite }).finally(
      () => storage.engine.close(),
    );
    console.log(`Restored ${rowCount} rows, as of ${header.createdAt}.`);
  });
