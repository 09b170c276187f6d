import { setTimeout as pause } from 'node:timers/promises';
import { errorCode } from '../errors';
import { DatabaseUnavailableError } from './engine';

const DEADLOCK = '40P01';
const ATTEMPTS = 12;
const PAUSE_MS = 20;

/** A row that was needed out of order is held by another transaction, so waiting could deadlock. */
export class OutOfOrderLockError extends DatabaseUnavailableError {}

/**
 * A transaction waits for locks only in a fixed order. When a merge makes it need one out of order
 * that is taken, it lets go of everything and is simply run again.
 */
export async function retryDeadlocks<T>(transaction: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transaction();
    } catch (error) {
      const isLockConflict = error instanceof OutOfOrderLockError || errorCode(error) === DEADLOCK;
      if (!isLockConflict || attempt === ATTEMPTS) throw error;
      await pause(Math.random() * attempt * PAUSE_MS);
    }
  }
}
