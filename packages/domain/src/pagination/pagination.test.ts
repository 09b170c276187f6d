import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageCount, pageWindow } from '.';

test.each([
  [4, 7, '1 2 3 4 5 6 7'],
  [1, 8, '1 2 3 4 5 ellipsis 8'],
  [5, 8, '1 ellipsis 4 5 6 7 8'],
  [10, 20, '1 ellipsis 9 10 11 ellipsis 20'],
])('page %d of %d shows %s', (current, count, buttons) => {
  expect(pageWindow(current, count).join(' ')).toBe(buttons);
});

test('the first, the last, the current page and its neighbors are always offered', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(), (count, pick) => {
      const current = (pick % count) + 1;
      const wanted = [1, count, current - 1, current, current + 1].filter(
        (page) => page >= 1 && page <= count,
      );
      expect(pageWindow(current, count)).toEqual(expect.arrayContaining(wanted));
      expect(pageWindow(current, count)).toHaveLength(Math.min(count, 7));
    }),
    { seed: 20260618, numRuns: 1000 },
  );
});

test('an empty list still has its one page', () => {
  expect([0, 9, 10].map((total) => pageCount(total, 9))).toEqual([1, 1, 2]);
});
