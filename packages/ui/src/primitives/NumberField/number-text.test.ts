import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberFieldMessages } from '../../messages/en/number-field';
import { textsOf } from '../../messages/use-messages';
import { readNumber as readNumberIn, type NumberLimits } from './number-text';

const readNumber = (text: string, limits: NumberLimits) =>
  readNumberIn(text, limits, textsOf(numberFieldMessages, 'en-US'));

const WHOLE = { min: 1, max: 100_000, decimals: 0 };
const PERCENT = { min: 5, max: 100, decimals: 2 };
const OPEN = { min: 0, max: Number.MAX_SAFE_INTEGER, decimals: 0 };

test.each([
  ['100.00', WHOLE, 100],
  [' 1,500 ', WHOLE, 1500],
  ['+7', WHOLE, 7],
  ['12.', PERCENT, 12],
  ['12.50', PERCENT, 12.5],
  ['-0', OPEN, 0],
  ['-.5', { min: -1, max: 1, decimals: 1 }, -0.5],
  ['', WHOLE, null],
])('"%s" is read as typed', (text, limits, value) => {
  expect(readNumber(text, limits)).toEqual({ value });
});

test.each([
  ['-50', WHOLE, 'Enter a number from 1 to 100,000', false],
  ['-50', OPEN, 'Enter 0 or more', false],
  ['9'.repeat(17), OPEN, 'Enter a smaller number', false],
  ['12.5', WHOLE, 'Enter a whole number', false],
  ['12.345', PERCENT, 'Use at most 2 decimals', false],
  ['150', PERCENT, 'Enter a number from 5 to 100', false],
  ['3', PERCENT, 'Enter a number from 5 to 100', true],
  ['1,5', WHOLE, 'Enter a number', true],
  ['1,5000', WHOLE, 'Enter a number', false],
  ['0,500', WHOLE, 'Enter a number', false],
  ['12+3', WHOLE, 'Enter a number', false],
  ['2x4', WHOLE, 'Enter a number', false],
  ['1 2', WHOLE, 'Enter a number', false],
  ['1e3', WHOLE, 'Enter a number', false],
  ['.', PERCENT, 'Enter a number', true],
])('"%s" is refused', (text, limits, problem, isUnfinished) => {
  expect({ isUnfinished: false, ...readNumber(text, limits) }).toEqual({
    value: NaN,
    problem,
    isUnfinished,
  });
});

test('no prefix of a good number is refused while it is being typed', () => {
  const limits = { min: 5, max: 10_000_000, decimals: 2 };
  fc.assert(
    fc.property(fc.integer({ min: 500, max: 1_000_000_000 }), (hundredths) => {
      const text = (hundredths / 100).toLocaleString('en-US');
      expect(readNumber(text, limits)).toEqual({ value: hundredths / 100 });
      for (let length = 1; length < text.length; length++) {
        const { problem, isUnfinished } = readNumber(text.slice(0, length), limits);
        expect(problem === undefined || isUnfinished).toBe(true);
      }
    }),
    { seed: 1 },
  );
});
