import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { databaseFolder } from '../platform/database/storage';

declare module 'vitest' {
  interface ProvidedContext {
    embeddedTemplates: { empty: string; migrated: string };
    postgresUrl?: string;
  }
}

const postgresUrl = inject('postgresUrl');

/** Races need real connections: write them as `test.runIf(isPostgres)`. */
export const isPostgres = postgresUrl !== undefined;

export interface TestDatabase {
  /** The settings that lead a server or a command to it. */
  settings: { APP_SECRET: string; DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** A database without rows, by default of the kind that this test project runs on. */
export async function createTestDatabase({
  isEmbedded = !isPostgres,
  isMigrated = true,
} = {}): Promise<TestDatabase> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'regulars-test-'));
  const settings = { APP_SECRET: 'a secret for tests and nothing else', DATA_DIR };
  const remove = (): Promise<void> => rm(DATA_DIR, { recursive: true, force: true });

  if (isEmbedded || !postgresUrl) {
    const template = inject('embeddedTemplates')[isMigrated ? 'migrated' : 'empty'];
    await cp(template, databaseFolder(DATA_DIR), { recursive: true });
    return { settings, remove };
  }
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client
    .query(`create database ${name} template ${isMigrated ? 'template1' : 'template0'}`)
    .finally(() => client.end());
  return { settings: { ...settings, DATABASE_URL: new URL(name, postgresUrl).href }, remove };
}
