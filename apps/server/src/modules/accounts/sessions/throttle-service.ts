import { after, MINUTE, SECOND } from '../../../platform/clock';
import { tooManyRequests } from '../../../platform/errors';
import { isRightPassword } from '../../../platform/passwords';
import type { Services } from '../../../platform/services';
import { countAttempt, uncountAttempt } from './queries';

const WINDOW = 15 * MINUTE;

/** The narrowest is checked first, so one stranger cannot lock an owner out from everywhere. */
export const MAX_FAILURES = { accountAtAddress: 10, address: 50, account: 100 };

interface Guess {
  email: string;
  password: string;
  /** Undefined when no account has this email. */
  passwordHash: string | undefined;
  address: string;
}

/** An attempt counts as a failure until proved right, so parallel guesses get no further. */
export async function checkPassword(services: Services, guess: Guess): Promise<boolean> {
  const { database, clock, secrets } = services;
  // With the hash in the key, resetting a password lifts its account's throttle.
  const account = `${guess.email} ${guess.passwordHash ?? ''}`;
  const limits = [
    [`${account} at ${guess.address}`, MAX_FAILURES.accountAtAddress],
    [guess.address, MAX_FAILURES.address],
    [account, MAX_FAILURES.account],
  ] as const;

  const now = clock.now();
  const keys: string[] = [];
  const uncount = (): Promise<unknown> =>
    Promise.all(keys.map((key) => uncountAttempt(database.unscoped, key)));

  for (const [subject, limit] of limits) {
    const key = secrets.hash('login', subject);
    const { attempts, resetsAt } = await countAttempt(
      database.unscoped,
      key,
      now,
      after(now, WINDOW),
    );
    keys.push(key);
    if (attempts > limit) {
      await uncount();
      throw tooManyRequests('Too many login attempts. Please try again later', {
        code: 'login_throttled',
        retryAfterSeconds: Math.ceil((resetsAt.getTime() - now.getTime()) / SECOND),
      });
    }
  }

  const isRight = await isRightPassword(guess.password, guess.passwordHash);
  if (isRight) await uncount();
  return isRight;
}
