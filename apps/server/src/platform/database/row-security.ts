import { CompiledQuery } from 'kysely';
import type { Db } from './tables';

/** The user that owns the tables bypasses their policies, so store transactions switch to this. */
export const STORE_ROLE = 'regulars_store';

const STORE_SETTING = 'regulars.store_id';

/**
 * Confines the rest of the transaction to one store. Its queries are too short to gain from JIT,
 * and with the default memory a sort or join over a large store's members would spill to disk.
 */
export async function enterStore(db: Db, storeId: string): Promise<void> {
  const text = `select set_config('role', '${STORE_ROLE}', true), set_config('${STORE_SETTING}', $1, true),
    set_config('jit', 'off', true), set_config('work_mem', '32MB', true)`;
  await db.executeQuery(CompiledQuery.raw(text, [storeId]));
}
