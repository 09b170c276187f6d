import type { Caller } from '@regulars/domain/contract';

/** Who a change is recorded under. */
export interface Actor {
  /** The account; null for the system. */
  id: string | null;
  role: Caller | 'manager' | 'system';
  name: string;
  /** Where a manager or cashier works. Nobody else is limited within a program. */
  storeIds?: readonly string[];
}

/** Jobs, webhooks and operator commands. */
export const SYSTEM: Actor = { id: null, role: 'system', name: 'System' };

export function worksAt({ storeIds }: Actor, storeId: string): boolean {
  return storeIds?.includes(storeId) ?? true;
}
