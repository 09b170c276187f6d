import { errorCode } from '../errors';

const DEADLOCK = '40P01';
const ATTEMPTS = 3;

/**
 * Locks are taken in a fixed order, but a merge can change whom a waiting transaction needs. When
 * PostgreSQL then rolls one of the two back, it is simply run again.
 */
export async function retryDeadlocks<T>(transaction: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transaction();
    } catch (error) {
      if (errorCode(error) !== DEADLOCK || attempt === ATTEMPTS) throw error;
    }
  }
}
