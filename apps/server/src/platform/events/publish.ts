import type { StoreTransaction } from '../database/transaction';

export const EVENTS_CHANNEL = 'regulars_events';

export interface StoreEvent {
  storeId: string;
  name: 'redemption' | 'checkout' | 'order';
  /** What changed. Tills read the rest through the ordinary calls. */
  id: string;
}

/** Tells the store's open tills and dashboards, on every server, once the transaction commits. */
export function publishEvent(tx: StoreTransaction, name: StoreEvent['name'], id: string): void {
  const event: StoreEvent = { storeId: tx.store.id, name, id };
  tx.notify(EVENTS_CHANNEL, JSON.stringify(event));
}
