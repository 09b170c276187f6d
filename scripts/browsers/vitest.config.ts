import { defineConfig } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

// These need browsers that `npm test` does not install.
export default defineConfig({
  ...resolveToSource,
  test: { testTimeout: 10 * 60_000, hookTimeout: 5 * 60_000 },
});
