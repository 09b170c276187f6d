import type { StoreEvent } from '@regulars/domain/contract';
import type { StoreTransaction } from '../database/transaction';

export const EVENTS_CHANNEL = 'regulars_events';

export interface EventMessage {
  storeId: string;
  name: StoreEvent;
  /** What changed. Tills read the rest through the ordinary calls. */
  id: string;
}

/** Tells the store's open tills and dashboards, on every server, once the transaction commits. */
export function publishEvent(tx: StoreTransaction, name: StoreEvent, id: string): void {
  const event: EventMessage = { storeId: tx.store.id, name, id };
  tx.notify(EVENTS_CHANNEL, JSON.stringify(event));
}
