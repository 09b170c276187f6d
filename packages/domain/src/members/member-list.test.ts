import { expect, test } from 'vitest';
import { parseMemberSearch } from '.';

test.each([
  ['\u202d(202) 555-0111\u202c', { phonePrefix: '+12025550111', phoneSuffix: '2025550111' }],
  ['\u2068+1 202\u2069', { phonePrefix: '+1202' }],
  ['\u200e Odile\u200e', { name: 'Odile' }],
  ['علی\u200cرضا', { name: 'علی\u200cرضا' }],
  ['\u202d\u202c', undefined],
])('a search for %j ignores the marks that came with the paste', (text, search) => {
  expect(parseMemberSearch(text)).toEqual(search);
});
