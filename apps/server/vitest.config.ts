import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

export const serverTests = {
  include: ['src/**/*.test.ts'],
  // Files share a process, and with it the loaded modules and the compiled database.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  globalSetup: ['src/testing/embedded-setup.ts'],
};

export default defineProject({ ...resolveToSource, test: { ...serverTests, name: 'server' } });
