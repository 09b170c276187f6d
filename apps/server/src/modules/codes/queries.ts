import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { PhoneCodesTable } from './tables';

export type Guess = Pick<PhoneCodesTable, 'phoneHash' | 'codeHash'>;

export async function saveCode(db: Db, code: PhoneCodesTable): Promise<void> {
  await db
    .insertInto('phoneCodes')
    .values(code)
    .onConflict((conflict) => conflict.columns(['storeId', 'phoneHash']).doUpdateSet(code))
    .execute();
}

/** Checks and counts in one statement, so that guesses sent at once get no more tries. */
export async function judgeGuess(
  { db, now }: StoreTransaction,
  { phoneHash, codeHash }: Guess,
  maxTries: number,
): Promise<boolean> {
  const code = await db
    .updateTable('phoneCodes')
    .set({ wrongTries: sql`wrong_tries + (code_hash <> ${codeHash})::integer` })
    .where('phoneHash', '=', phoneHash)
    .where('wrongTries', '<', maxTries)
    .where('expiresAt', '>', now)
    .returning('codeHash')
    .executeTakeFirst();
  return code?.codeHash === codeHash;
}

/** Says whether it was still there. */
export async function deleteCode(
  { db }: StoreTransaction,
  { phoneHash, codeHash }: Guess,
): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('phoneCodes')
    .where((eb) => eb.and({ phoneHash, codeHash }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function deleteExpiredCodes(db: Db, now: Date): Promise<void> {
  await db.deleteFrom('phoneCodes').where('expiresAt', '<=', now).execute();
}
