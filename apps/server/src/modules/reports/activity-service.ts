import {
  RECENT_ACTIVITY_DAYS,
  type ActivityType,
  type RecentActivity,
} from '@regulars/domain/accounts';
import { formatMoney, formatPoints } from '@regulars/domain/points';
import { after, DAY } from '../../platform/clock';
import {
  latestClaims,
  latestJoins,
  latestPurchases,
  type Claim,
  type Happening,
  type Purchase,
} from './activity-queries';
import type { Report } from './scope';

const ACTIVITY_LIMIT = 10;

function toActivity(type: ActivityType, details: string, row: Happening): RecentActivity {
  return {
    type,
    details,
    customerName: row.name,
    customerPhone: row.phone,
    timestamp: row.createdAt.toISOString(),
  };
}

function describePurchase({ amountCents, refundedCents, points }: Purchase): string {
  const spent = `Spent ${formatMoney(amountCents / 100)}`;
  return refundedCents > 0
    ? `${spent}, of which ${formatMoney(refundedCents / 100)} was refunded`
    : `${spent} and earned ${formatPoints(points)}`;
}

function describeClaim({ offer, rewardId, points, status }: Claim): string {
  if (!rewardId) return `Used the promotion ${offer}`;
  if (status === 'cancelled') return `Asked for ${offer}, which was cancelled`;
  return `${status === 'pending' ? 'Asked for' : 'Redeemed'} ${offer} for ${formatPoints(points)}`;
}

/** The latest purchases, redemptions and new members of the last week, newest first. */
export async function listRecentActivity(tx: Report): Promise<RecentActivity[]> {
  const latest = { since: after(tx.now, -RECENT_ACTIVITY_DAYS * DAY), limit: ACTIVITY_LIMIT };
  const [claims, purchases, joins] = await Promise.all([
    latestClaims(tx, latest),
    latestPurchases(tx, latest),
    latestJoins(tx, latest),
  ]);
  return [
    ...claims.map((row) =>
      toActivity(row.rewardId ? 'redemption' : 'promotion', describeClaim(row), row),
    ),
    ...purchases.map((row) => toActivity('purchase', describePurchase(row), row)),
    ...joins.map((row) => toActivity('new_customer', 'Joined the program', row)),
  ]
    .sort((a, b) => b.timestamp.localeCompare(a.timestamp))
    .slice(0, ACTIVITY_LIMIT);
}
