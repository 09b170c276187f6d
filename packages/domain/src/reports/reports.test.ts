import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEDGER_KINDS } from '../points/ledger-entry';
import { unusualAmountCents } from './cashier-report';
import { growthPercent, type KindTotals } from './figures';
import { growthRanges, monthRange, periodSteps } from './period';
import { buildStatements } from './statement';

const sum = (values: object) => Object.values(values).reduce((a, b) => a + b, 0);

test('statements add up, and each opens where the last closed', () => {
  const points = fc.integer({ min: -1e9, max: 1e9 });
  const totals = fc.record(Object.fromEntries(LEDGER_KINDS.map((kind) => [kind, points])));
  fc.assert(
    fc.property(fc.array(totals, { maxLength: 9 }), (all) => {
      const months = all.map((each, index) => ({
        month: `2026-0${index + 1}`,
        totals: each as KindTotals,
      }));
      let held = 0;
      for (const [index, { opening, lines, closing }] of buildStatements(
        months,
        '2026-09',
      ).entries()) {
        expect(opening).toBe(held);
        held += sum(all[index] ?? {});
        expect([opening + sum(lines), closing]).toEqual([held, held]);
      }
    }),
    { seed: 6 },
  );
});

test.each([
  [150, 100, 50],
  [2, 3, -33.3],
  [99_999, 100_000, 0],
  [40, 0, 0],
  [40, -10, 0],
])('%d against %d is growth of %d percent', (current, previous, percent) => {
  expect(growthPercent(current, previous)).toBe(percent);
});

describe('periods', () => {
  test('compare the end of a long month with all of a short one', () => {
    expect(growthRanges('2028-03-31').previous).toEqual({ from: '2028-02-01', to: '2028-02-29' });
    expect(growthRanges('2027-01-05').previous).toEqual({ from: '2026-12-01', to: '2026-12-05' });
  });

  test('end today', () => {
    expect(periodSteps('30d', '2026-03-10')).toMatchObject({
      0: '2026-02-09',
      29: '2026-03-10',
      length: 30,
    });
    expect(periodSteps('12m', '2026-01-31')).toMatchObject({
      0: '2025-02-01',
      11: '2026-01-01',
      length: 12,
    });
    expect(monthRange('2026-12')).toEqual({ from: '2026-12-01', to: '2026-12-31' });
  });
});

test.each([
  { store: 'a new store', count: 19, average: 600, unusual: 50_000 },
  { store: 'a coffee bar', count: 20, average: 600, unusual: 5000 },
  { store: 'a bike shop', count: 400, average: 30_000, unusual: 150_000 },
])('in $store an award of $unusual cents is unusual', ({ count, average, unusual }) => {
  expect(unusualAmountCents({ count, cents: count * average })).toBe(unusual);
});
