import path from 'node:path';
import { expect, test } from 'vitest';
import { exportedNames } from '../../../tooling/exported-names';

// Every name is a promise to other teams. After a deliberate change: npm run exports:update
test('exports the pinned names', { timeout: 120_000 }, async () => {
  const names = exportedNames(path.resolve(import.meta.dirname, '..'));
  await expect(names).toMatchFileSnapshot('../exports.txt');
});
