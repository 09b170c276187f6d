import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateLift, isConclusive } from './lift';

const TRIALS = 600;
const AVERAGE_TICKET = 14;

/** A week at a café: most members stay away, and a few spend a lot. */
function simulate({ members, visitChance, extraChance }) {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 1, max: 999_999 })), {
    seed: 2026,
    numRuns: TRIALS * members,
  });
  const sampleOf = (count, chance) => {
    // One draw decides both whether they come and, exponentially, what they spend.
    const spends = draws
      .splice(-count)
      .map((draw) => AVERAGE_TICKET * Math.max(0, Math.log((chance * 1e6) / draw)));
    return {
      count,
      sum: spends.reduce((sum, each) => sum + each, 0),
      sumOfSquares: spends.reduce((sum, each) => sum + each ** 2, 0),
    };
  };
  return Array.from({ length: TRIALS }, () =>
    estimateLift(
      sampleOf(members * 0.9, visitChance + extraChance),
      sampleOf(members * 0.1, visitChance),
    ),
  );
}

const shareOf = (lifts, holds) => lifts.filter(holds).length / lifts.length;

test.each([0.05, 0.3])(
  'with no lift and a visit chance of %d, at most one campaign in ten claims one',
  (visitChance) => {
    expect(
      shareOf(simulate({ members: 200, visitChance, extraChance: 0 }), isConclusive),
    ).toBeLessThanOrEqual(0.1);
  },
);

test('a known lift is estimated without bias, covered nine times in ten, and mostly found', () => {
  const lifts = simulate({ members: 1000, visitChance: 0.2, extraChance: 0.2 });
  const truth = 0.2 * AVERAGE_TICKET;
  expect(lifts.reduce((sum, { perMember }) => sum + perMember, 0) / TRIALS).toBeCloseTo(truth, 0.5);
  expect(shareOf(lifts, ({ low, high }) => low <= truth && truth <= high)).toBeGreaterThanOrEqual(
    0.9,
  );
  expect(shareOf(lifts, ({ low }) => low > 0)).toBeGreaterThan(0.7);
});

test('a handful of members gives no estimate', () => {
  expect(
    estimateLift(
      { count: 90, sum: 900, sumOfSquares: 9000 },
      { count: 9, sum: 0, sumOfSquares: 0 },
    ),
  ).toBeUndefined();
});
