import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointsMovedBy, REDEMPTION_STATUSES } from '.';

test('after any run of status changes, the cost is held unless the last was a cancellation', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...REDEMPTION_STATUSES)), (changes) => {
      const path = ['pending' as const, ...changes];
      const moved = changes.reduce((sum, to, index) => sum + pointsMovedBy(path[index], to, 50), 0);
      expect(moved).toBe(path.at(-1) === 'cancelled' ? 50 : 0);
    }),
    { seed: 20260618, numRuns: 500 },
  );
});
