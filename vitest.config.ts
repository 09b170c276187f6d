import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // One more than the default on a small machine, where tests mostly wait for a database or a browser.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: ['packages/*/vitest*.config.ts', 'apps/*/vitest*.config.ts'],
  },
});
