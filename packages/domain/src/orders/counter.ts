import type { AwardResult, Checkout, Order } from './order';

export const DEFAULT_PAYMENT_REFERENCE = 'manual';
export const VOID_WINDOW_MS = 15 * 60_000;
export const WAITING_WINDOW_MS = 24 * 3_600_000;

/** Of the unprocessed checkouts that this till has not seen, only the latest is prompted. */
export function checkoutToPrompt(
  checkouts: readonly Checkout[],
  seenIds: ReadonlySet<string>,
): Checkout | undefined {
  return checkouts
    .filter(({ id, processed }) => !processed && !seenIds.has(id))
    .sort((a, b) => Date.parse(b.timestamp) - Date.parse(a.timestamp))[0];
}

export function canVoid({ voidableUntil }: Order, now: Date): boolean {
  return voidableUntil != null && now.getTime() < Date.parse(voidableUntil);
}

export function awardSuccessMessage(result: AwardResult, customerName: string): string {
  const message = `Successfully awarded ${result.pointsAwarded} points to ${customerName}!`;
  return result.referralPointsAwarded > 0
    ? `${message} (Plus ${result.referralPointsAwarded} referral bonus points awarded to their referrer!)`
    : message;
}
