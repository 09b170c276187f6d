import { Semaphore, withTimeout, type SemaphoreInterface } from 'async-mutex';
import { DatabaseUnavailableError } from './engine';

const WAIT_LIMIT_MS = 3500;

type TakeTurn = <T>(storeId: string, work: () => Promise<T>) => Promise<T>;

/** A store whose calls are stuck behind a lock queues here, and not in the pool that all stores share. */
export function createStoreTurns(limit: number | undefined): TakeTurn {
  const tooBusy = new DatabaseUnavailableError('Too many calls of this store are waiting.');
  const queues = new Map<string, SemaphoreInterface>();
  return (storeId, work) => {
    if (limit === undefined) return work();
    const queue = queues.get(storeId) ?? withTimeout(new Semaphore(limit), WAIT_LIMIT_MS, tooBusy);
    queues.set(storeId, queue);
    return queue.runExclusive(work);
  };
}
