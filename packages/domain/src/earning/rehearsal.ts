import * as z from 'zod/mini';
import { newRewardSchema } from '../rewards/reward-fields';
import { earningTermsSchema } from './terms';

/** Whatever is left out stays as it is. */
export const rehearsalDraftSchema = z.extend(z.partial(earningTermsSchema), {
  /** A reward that would be added along with the terms. */
  newReward: z.optional(newRewardSchema),
});

const outcomeSchema = z.object({
  points: z.number(),
  /** Dollars, if every point were spent. Null until a reward has a cost. */
  cost: z.nullable(z.number()),
  /** Those whose points from these sales alone would buy the cheapest reward. */
  membersReachingReward: z.number(),
  /** Those whose balance today would. */
  membersHoldingReward: z.number(),
  tiers: z.array(z.object({ name: z.string(), members: z.number() })),
});

export const rehearsalSchema = z.object({
  saleCount: z.number(),
  /** Dollars, after refunds. */
  sales: z.number(),
  current: outcomeSchema,
  draft: outcomeSchema,
});

export type RehearsalDraft = z.output<typeof rehearsalDraftSchema>;
export type Rehearsal = z.output<typeof rehearsalSchema>;
