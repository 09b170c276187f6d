import { expect, test } from 'vitest';
import { splitName } from './name';

test.each([
  [' Inés  Ortega ', 'Inés', 'Ortega'],
  ['Ortega, Inés', 'Inés', 'Ortega'],
  ['de la Cruz,Ana María', 'Ana', 'María de la Cruz'],
  ['Sam Reyes, Jr.', 'Sam', 'Reyes Jr.'],
  ['Reyes, Jr., Sam', 'Sam', 'Reyes Jr.'],
  ['Lee,', 'Lee', ''],
  ['', '', ''],
])('the name "%s" is split into "%s" and "%s"', (name, first, last) => {
  expect(splitName(name)).toEqual({ first, last });
});
