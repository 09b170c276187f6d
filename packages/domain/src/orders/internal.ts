const OLDEST_SALE_MS = 7 * 24 * 3_600_000;

/** A Clover sale and an award by hand, of one amount and this close in time, are taken for the same sale. */
export const SAME_SALE_WITHIN_MS = 30 * 60_000;

/** A till that is serving a checkout says so again well within this time, or is taken to have left. */
export const SERVING_LEASE_MS = 45_000;

/** How long a cashier may take back their own confirming or declining of a redemption. */
export const UNDO_WINDOW_MS = 60_000;

export function isSaleTimeAllowed(occurredAt: Date, now: Date): boolean {
  const age = now.getTime() - occurredAt.getTime();
  return age >= 0 && age <= OLDEST_SALE_MS;
}
