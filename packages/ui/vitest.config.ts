import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  plugins: [vanillaExtractPlugin({ identifiers: 'short', unstable_mode: 'transform' })],
  test: {
    name: 'ui',
    include: ['src/**/*.test.{ts,tsx}'],
    isolate: false,
    testTimeout: 60_000,
  },
});
