import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Actor } from '../../platform/actor';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Services } from '../../platform/services';

/** Whose members are imported, and by whom. The work spans many short transactions. */
export interface ImportScope {
  services: Services;
  store: StoreSettings;
  actor: Actor;
}

/** The embedded database answers nobody else during a batch, so each is kept brief. */
export const WRITE_BATCH_SIZE = 200;
export const READ_BATCH_SIZE = 1000;

/** Lets waiting requests through between one slice and the next. */
export async function* inBatches<Item>(
  items: readonly Item[],
  size: number,
): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size);
    await yieldToRequests();
  }
}
