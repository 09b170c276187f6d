import * as z from 'zod/mini';
import { instant, numeric } from '../fields/answers';

export const RECENT_ACTIVITY_DAYS = 7;

/** The types that a Regulars server reports. Another server may name its own. */
export type ActivityType = 'purchase' | 'redemption' | 'promotion' | 'new_customer';

const recentActivitySchema = z.object({
  type: z.string(),
  details: z.catch(z.nullish(z.string()), undefined),
  customerName: z.nullish(z.string()),
  customerPhone: z.nullish(z.string()),
  timestamp: instant,
});

export const ownerStatsSchema = z.object({
  overview: z.object({
    totalCustomers: numeric,
    activeRewards: numeric,
    totalPointsIssued: numeric,
    /** Percent. */
    redemptionRate: numeric,
  }),
  monthlyMetrics: z.object({
    /** Percent, month to date against the same days of last month. */
    growth: z.object({ customers: numeric, points: numeric }),
    /** The month's figures that `growth` describes: members who joined, and points issued. */
    toDate: z.optional(z.object({ customers: numeric, points: numeric })),
  }),
  storeOwner: z.object({ name: z.string() }),
  store: z.object({ name: z.string() }),
  recentActivity: z.array(recentActivitySchema),
});

export type RecentActivity = z.output<typeof recentActivitySchema>;
export type OwnerStats = z.output<typeof ownerStatsSchema>;
