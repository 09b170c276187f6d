import * as z from 'zod/mini';

/** What a new store has done so far. Each step is read from its data, never ticked by hand. */
export const setupProgressSchema = z.object({
  hasReward: z.boolean(),
  hasCashier: z.boolean(),
  /** A kiosk is signed in, or somebody has joined through one. */
  hasKiosk: z.boolean(),
  hasMember: z.boolean(),
  hasSale: z.boolean(),
});

export type SetupProgress = z.output<typeof setupProgressSchema>;
