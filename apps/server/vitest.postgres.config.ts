import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';
import { findPostgresBinaries } from './src/testing/postgres-cluster.ts';
import { serverTests } from './vitest.config.ts';

const shouldRun = findPostgresBinaries() !== undefined || process.env.REQUIRE_POSTGRES === '1';
if (!shouldRun) console.warn('PostgreSQL was not found: server tests run embedded only.');

export default defineProject({
  ...resolveToSource,
  test: {
    ...serverTests,
    name: 'server-postgres',
    include: shouldRun ? serverTests.include : [],
    globalSetup: shouldRun ? [...serverTests.globalSetup, 'src/testing/postgres-setup.ts'] : [],
  },
});
