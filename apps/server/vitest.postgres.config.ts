import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';
import { hasPostgres, serverTests } from './vitest.config.ts';

if (!hasPostgres) console.warn('PostgreSQL was not found: server tests run embedded only.');

export default defineProject({
  ...resolveToSource,
  test: {
    ...serverTests,
    name: 'server-postgres',
    include: hasPostgres ? serverTests.include : [],
    globalSetup: hasPostgres ? [...serverTests.globalSetup, 'src/testing/postgres-setup.ts'] : [],
  },
});
