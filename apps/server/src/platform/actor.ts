import type { Caller } from '@regulars/domain/contract';

/** Who a change is recorded under. */
export interface Actor {
  /** The account; null for the system. */
  id: string | null;
  role: Caller | 'system';
  name: string;
}

/** Jobs, webhooks and operator commands. */
export const SYSTEM: Actor = { id: null, role: 'system', name: 'System' };
