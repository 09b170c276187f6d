import { defineProject } from 'vitest/config';
import { resolveToSource } from '../../tooling/source-condition.ts';

export default defineProject({
  ...resolveToSource,
  test: { name: 'domain', include: ['src/**/*.test.ts'], isolate: false },
});
