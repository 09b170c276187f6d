/** The referrer's one-off bonus is due once the friend's purchases reach this. */
export const REFERRAL_THRESHOLD_CENTS = 500;
export const REFERRAL_BONUSES_PER_MONTH = 10;

/** The referrer's part of a purchase's points before any multiplier. `percentage` is hundredths. */
export function referralShare(basePoints: number, percentage: number): number {
  return Number((BigInt(basePoints) * BigInt(percentage)) / 10_000n);
}
