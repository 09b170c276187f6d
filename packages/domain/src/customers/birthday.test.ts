import { expect, test } from 'vitest';
import { formatBirthday } from './birthday';

test('a birthday shows its year only when it has one', () => {
  expect(['1990-03-01', '1604-02-29'].map(formatBirthday)).toEqual(['Mar 1, 1990', 'Feb 29']);
});
