import { setTimeout as sleep } from 'node:timers/promises';

/** When each account's latest requests started. Across servers, a 429 is the backstop. */
const recentStarts = new Map<string, number[]>();

/** Waits until starting a request keeps `account` within `perSecond` in any one second. */
export async function takeTurn(account: string, perSecond: number): Promise<void> {
  const starts = recentStarts.get(account) ?? [];
  recentStarts.set(account, starts);
  const now = performance.now();
  const oldest = starts.length < perSecond ? undefined : starts.shift();
  const start = oldest === undefined ? now : Math.max(now, oldest + 1000);
  starts.push(start);
  if (start > now) await sleep(start - now);
}

/** When each sender's latest text will have left. */
const busyUntil = new Map<string, number>();

/** Waits until the sender's earlier texts have left, and books the time that this one takes. */
export async function bookSendingTime(sender: string, milliseconds: number): Promise<void> {
  const now = performance.now();
  const start = Math.max(now, busyUntil.get(sender) ?? 0);
  busyUntil.set(sender, start + milliseconds);
  if (start > now) await sleep(start - now);
}
