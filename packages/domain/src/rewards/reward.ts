import * as z from 'zod/mini';
import { id, numeric, numericString, spanishWording } from '../fields/answers';

export const REWARD_TYPES = ['PERCENTAGE_DISCOUNT', 'FIXED_DISCOUNT', 'FREE_ITEM', 'BOGO'] as const;
export type RewardType = (typeof REWARD_TYPES)[number];

export const rewardSchema = z.object({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  category: z.nullish(z.string()),
  spanish: spanishWording,
  pointsRequired: numeric,
  isActive: z._default(z.boolean(), true),
  rewardType: z.nullish(z.enum(REWARD_TYPES)),
  rewardValue: z.nullish(numericString),
  /** Only in the owner's list: what giving it costs them, in dollars. */
  cost: z.nullish(numeric),
  /** Redemptions allowed per day in the whole store; 0 is no limit. */
  limit: z.nullish(numeric),
  /** Redemptions so far today. */
  used: z.nullish(numeric),
  isExceeded: z.nullish(z.boolean()),
  /** Only in a customer's list. */
  alreadyRedeemed: z.nullish(z.boolean()),
  repeatable: z.optional(z.boolean()),
  /** The locations that offer it. None means all. */
  storeIds: z.optional(z.array(id)),
});

export type Reward = z.output<typeof rewardSchema>;
