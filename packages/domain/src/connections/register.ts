import * as z from 'zod/mini';
import { connectionSchema, SERVICE_NAMES, SERVICES } from './connection';

export const REGISTERS = ['clover', 'square'] as const;
export type RegisterName = (typeof REGISTERS)[number];

/** `SERVICES` is a closed list in released clients, so Square has calls of its own. */
export const ALL_SERVICES = [...SERVICES, 'square'] as const;
export type AnyService = (typeof ALL_SERVICES)[number];
export const ALL_SERVICE_NAMES: Record<AnyService, string> = { ...SERVICE_NAMES, square: 'Square' };

export const registerSchema = z.extend(z.omit(connectionSchema, { service: true, webhook: true }), {
  register: z.enum(REGISTERS),
  /** This server has an app with that vendor. */
  canConnect: z.boolean(),
  /** The owner connected it by signing in there, and can disconnect it. */
  isGranted: z.boolean(),
  /** While the owner has yet to say which of their Square locations this store is. */
  locations: z.optional(z.array(z.object({ id: z.string(), name: z.string() }))),
});
export type Register = z.output<typeof registerSchema>;

export const openOrderSchema = z.object({
  id: z.string(),
  title: z.nullable(z.string()),
  /** Dollars. */
  total: z.number(),
  openedAt: z.string(),
});
export type OpenOrder = z.output<typeof openOrderSchema>;
