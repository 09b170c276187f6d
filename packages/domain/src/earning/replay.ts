import { earn, pointsOn, qualifies, type Purchase } from './earn';
import type { EarningTerms } from './terms';
import { TIER_WINDOW_MS } from './tiers';

export const REHEARSAL_DAYS = 90;

export interface PastSale extends Pick<
  Purchase,
  'cents' | 'items' | 'localTime' | 'promotionHundredths'
> {
  /** In milliseconds. */
  at: number;
  /** What refunds have left of it. */
  keptCents: number;
  /** False for a sale from before the rehearsal, which only counts toward a tier. */
  isReplayed: boolean;
}

/** What one member's sales, oldest first, would have earned and kept under these terms. */
export function replay(terms: EarningTerms, sales: readonly PastSale[]): number {
  let [points, yearCents, oldest, lastEarnedAt] = [0, 0, 0, -Infinity];
  for (const sale of sales) {
    for (let old; (old = sales[oldest]) && old.at <= sale.at - TIER_WINDOW_MS; oldest++)
      yearCents -= old.keptCents;
    if (sale.isReplayed) {
      const isCoolingDown = sale.at - lastEarnedAt < terms.cooldownMinutes * 60_000;
      const { cents, items, localTime, promotionHundredths } = sale;
      const { basis } = earn(terms, {
        cents,
        items,
        localTime,
        promotionHundredths,
        yearCents,
        isCoolingDown,
      });
      points += pointsOn(basis, sale.keptCents);
      if (qualifies(basis, sale.keptCents)) lastEarnedAt = sale.at;
    }
    yearCents += sale.keptCents;
  }
  return points;
}
