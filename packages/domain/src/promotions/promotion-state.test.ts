import { expect, test } from 'vitest';
import { canRedeemPromotion, formatPromotionValue, promotionState } from '.';

const june = { startDate: '2026-06-01', endDate: '2026-06-30' };

test.each([
  ['2026-06-01T06:59:59Z', 'upcoming'],
  ['2026-06-01T07:00:00Z', 'active'],
  ['2026-07-01T06:59:59Z', 'active'],
  ['2026-07-01T07:00:00Z', 'expired'],
])("at %s a Los Angeles store's June offer is %s", (now, state) => {
  expect(promotionState(june, new Date(now), 'America/Los_Angeles')).toBe(state);
});

test('an offer with times ends at its moment, in any zone', () => {
  const lunch = { startDate: '2026-06-01T12:00:00Z', endDate: '2026-06-01T14:00:00Z' };
  expect(promotionState(lunch, new Date('2026-06-01T14:00:00Z'), 'Asia/Tokyo')).toBe('active');
  expect(promotionState(lunch, new Date('2026-06-01T14:00:01Z'), 'Asia/Tokyo')).toBe('expired');
});

test('it is redeemed once, while active', () => {
  const now = new Date('2026-06-15T12:00:00Z');
  expect(canRedeemPromotion(june, now)).toBe(true);
  expect(canRedeemPromotion({ ...june, alreadyRedeemed: true }, now)).toBe(false);
});

test.each([
  ['PERCENTAGE_DISCOUNT', 20, '20%'],
  ['FIXED_DISCOUNT', 2.5, '2.50$'],
  ['FREE_ITEM', 1, '1 FREE'],
  ['POINTS_MULTIPLIER', 2, '2x'],
] as const)('%s of %d reads %s', (type, value, text) => {
  expect(formatPromotionValue(type, value)).toBe(text);
});
