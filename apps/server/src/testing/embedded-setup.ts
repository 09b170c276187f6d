import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestProject } from 'vitest/node';
import manifest from '../../package.json' with { type: 'json' };
import { openPglite } from '../platform/database/embedded/pglite';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));

/** Initializing the embedded database takes seconds, so each test file copies one kept from before. */
export async function setup(project: TestProject): Promise<void> {
  const template = join(CACHE, `pglite-${manifest.dependencies['@electric-sql/pglite']}`);
  if (!existsSync(template)) {
    await mkdir(CACHE, { recursive: true });
    const scratch = await mkdtemp(`${template}-`);
    await (await openPglite(join(scratch, 'database'))).close();
    if (!existsSync(template)) await rename(join(scratch, 'database'), template);
    await rm(scratch, { recursive: true });
  }
  project.provide('embeddedTemplate', template);
}
