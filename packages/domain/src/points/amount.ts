import { toHundredths } from './hundredths';

export const MAX_AMOUNT_CENTS = 10_000_000;
/** Above this the award form asks once more. */
export const LARGE_AMOUNT_CENTS = 50_000;

export const INVALID_AMOUNT = 'Please enter a valid amount';

export type ParsedAmount = { ok: true; cents: number } | { ok: false; message: string };

/** Reads a purchase or refund amount in dollars. */
export function parseAmount(amount: number | string): ParsedAmount {
  const dollars = Number(amount);
  if (!(dollars > 0)) return { ok: false, message: INVALID_AMOUNT };
  if (dollars * 100 > MAX_AMOUNT_CENTS) {
    return { ok: false, message: 'The amount cannot be more than $100,000' };
  }
  const cents = toHundredths(amount);
  return cents === undefined
    ? { ok: false, message: 'The amount can have at most two decimals' }
    : { ok: true, cents };
}
