import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import manifest from '../../package.json' with { type: 'json' };
import { migrations } from '../migrations';
import { embeddedEngine } from '../platform/database/embedded/engine';
import { openPglite } from '../platform/database/embedded/pglite';
import { checksum, migrate } from '../platform/database/migrate';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));

/** Making an embedded database takes seconds, so each test file copies one kept from before. */
export async function setup(project: TestProject): Promise<void> {
  const name = `pglite-${manifest.dependencies['@electric-sql/pglite']}`;
  const empty = await cached(name, async (folder) => (await openPglite(folder)).close());
  const schema = checksum(Object.values(migrations).join()).slice(0, 12);
  const migrated = await cached(`${name}-${schema}`, async (folder) => {
    await cp(empty, folder, { recursive: true });
    const engine = embeddedEngine(await openPglite(folder));
    await migrate(engine, migrations).finally(() => engine.close());
  });
  project.provide('embeddedTemplates', { empty, migrated });
}

async function cached(name: string, make: (folder: string) => Promise<void>): Promise<string> {
  const template = join(CACHE, name);
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(`${template}-`);
  await make(join(scratch, 'database'));
  if (!existsSync(template)) await rename(join(scratch, 'database'), template);
  await rm(scratch, { recursive: true });
  return template;
}
