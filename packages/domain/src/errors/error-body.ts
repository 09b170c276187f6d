import * as z from 'zod/mini';

export const UNEXPECTED_ERROR = 'An unexpected error occurred';

export const errorBodySchema = z.object({
  statusCode: z.optional(z.number()),
  message: z.union([z.string(), z.array(z.string())]),
  code: z.catch(z.optional(z.string()), undefined),
  field: z.catch(z.optional(z.string()), undefined),
  /** With `idempotency_key_reused`: the answer that the key was first given. */
  recorded: z.optional(z.unknown()),
});
