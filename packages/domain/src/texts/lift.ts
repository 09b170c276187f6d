/** The form proposes a hold-out from this many recipients up. */
export const HOLD_OUT = { fromRecipients: 200, proposedPercent: 10, maxPercent: 50 } as const;

/** With fewer in either group, an interval would claim more than is known. */
const MIN_GROUP_SIZE = 10;
const Z_90 = 1.645;

export function countHeldOut(recipients: number, percent: number): number {
  return Math.floor((recipients * percent) / 100);
}

/** Each member's spend in dollars, zeros included. */
export interface Sample {
  count: number;
  sum: number;
  sumOfSquares: number;
}

export interface Lift {
  /** Dollars per member: the texted less the held out. */
  perMember: number;
  /** A 90% interval. */
  low: number;
  high: number;
}

const varianceOf = ({ count, sum, sumOfSquares }: Sample): number =>
  Math.max(0, sumOfSquares - sum ** 2 / count) / (count - 1);

export function estimateLift(texted: Sample, heldOut: Sample): Lift | undefined {
  if (Math.min(texted.count, heldOut.count) < MIN_GROUP_SIZE) return undefined;
  // Most members spend nothing in a week, so a small hold-out often shows no spread at all. Taking
  // it to vary at least as much as the texted keeps that luck from passing for certainty.
  const spread = varianceOf(texted);
  const error = Math.sqrt(
    spread / texted.count + Math.max(spread, varianceOf(heldOut)) / heldOut.count,
  );
  const perMember = texted.sum / texted.count - heldOut.sum / heldOut.count;
  return { perMember, low: perMember - Z_90 * error, high: perMember + Z_90 * error };
}

export function isConclusive({ low, high }: Lift): boolean {
  return low > 0 || high < 0;
}
