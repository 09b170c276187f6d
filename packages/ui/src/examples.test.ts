import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { exampleFor } from '../../../.storybook/docs/examples';

const root = path.resolve(import.meta.dirname, '..');
const filesIn = (folder: string, ending: string) =>
  readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith(ending),
  );

test('every page of the manual that shows a component has an example', () => {
  const pages = filesIn('src', '.stories.tsx').filter(
    (file) => !/^(foundations|journeys)/.test(file),
  );
  expect(pages.filter((file) => !exampleFor(file))).toEqual([]);
});

test('every exported component is used in an example', () => {
  const examples = filesIn('examples', '.tsx')
    .map((file) => readFileSync(path.join(root, 'examples', file), 'utf8'))
    .join();
  const names = readFileSync(path.join(root, 'exports.txt'), 'utf8').split(/\s+/);
  const components = names.filter(
    (name) => names.includes(`${name}Props`) && name !== 'LinkComponent',
  );
  expect(components.length).toBeGreaterThan(100);
  expect(components.filter((name) => !new RegExp(`<${name}\\b`).test(examples))).toEqual([]);
});
