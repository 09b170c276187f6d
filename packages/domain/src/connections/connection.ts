import * as z from 'zod/mini';

export const SERVICES = ['clover', 'highlevel', 'twilio'] as const;
export type Service = (typeof SERVICES)[number];

export const SERVICE_NAMES: Record<Service, string> = {
  clover: 'Clover',
  highlevel: 'HighLevel',
  twilio: 'Twilio',
};

export const connectionSchema = z.object({
  service: z.enum(SERVICES),
  /** `off`: not wanted. `incomplete`: wanted, but a setting is missing. */
  state: z.enum(['off', 'incomplete', 'untested', 'working', 'failing']),
  /** The state in plain words. */
  summary: z.string(),
  lastSuccessAt: z.nullable(z.string()),
  lastError: z.nullable(z.object({ at: z.string(), message: z.string() })),
  /** Where the service can report replies, and the secret that it must send along. */
  webhook: z.optional(z.object({ url: z.string(), header: z.string(), secret: z.string() })),
});
export type Connection = z.output<typeof connectionSchema>;

/** A paid order at the register that no member has been credited for. */
export const unlinkedSaleSchema = z.object({
  id: z.string(),
  /** Also for Square's orders. */
  cloverOrderId: z.string(),
  /** Dollars. */
  amount: z.number(),
  paidAt: z.string(),
  /** The member who got points by hand for this amount at about this time: it may be this sale. */
  awardedByHandTo: z.nullable(z.string()),
});
export type UnlinkedSale = z.output<typeof unlinkedSaleSchema>;
