import { expect, test } from 'vitest';
import { checksum } from '../platform/database/migrate';
import { migrations } from '.';

// A database refuses to open if a migration that it has applied reads differently. Add to this list
// at each release; never change a line.
const RELEASED = {
  '001-platform': 'bbbd57a02f50e67a33c6aa87b5948eb1721fe8f4721a590d833cbb40761e8b10',
  '002-loyalty': '45556a8e2b8bca879ff0ad9f1a0222368847a841745f1421b3bf4303dac27dab',
  '003-store-groups': 'fada92ac5a65cd000d7c8579c1d21afbaff07d1f41b4402784b20c560076527b',
  '004-imports': '3c9ea8774ff8b4703c10a902c4a12cb3ab20f4f8bda6ba0dda387d40c3b70f33',
  '007-reports': '5c67121ec0d0ee33ecc881d42589f86f15db81c8c90d1ecc1d3e3a8f22c909b4',
  '005-texts': '4a0842942faa4d07fc275765897595d44712086710b7b59d30b32262b03c5590',
  '006-connections': '6fe45d99dbdfe1bdb7d0e82a97284c29479b4574e2397098dc0fe2b6c237dbb4',
};

test('released migrations are unchanged, and run first and in their order', () => {
  const current = Object.entries(migrations).map(([name, script]) => [name, checksum(script)]);
  expect(current.slice(0, Object.keys(RELEASED).length)).toEqual(Object.entries(RELEASED));
});
