import { type Compilable, CompiledQuery } from 'kysely';

/** The user that owns the tables bypasses their policies, so store transactions switch to this. */
export const STORE_ROLE = 'regulars_store';

const STORE_SETTING = 'regulars.store_id';

// Once a transaction has ended, its local setting reads back as an empty string. As a subquery it is
// read once and not for each row, and no prepared plan is fitted to the first store that ran it.
const CURRENT_STORE = `(select nullif(current_setting('${STORE_SETTING}', true), '')::uuid)`;

/**
 * Confines the rest of the transaction to one store. Its queries are too short to gain from JIT,
 * and with the default memory a sort or join over a large store's members would spill to disk.
 */
export function enterStore(storeId: string): Compilable {
  const text = `select set_config('role', '${STORE_ROLE}', true), set_config('${STORE_SETTING}', $1, true),
    set_config('jit', 'off', true), set_config('work_mem', '32MB', true)`;
  return { compile: () => CompiledQuery.raw(text, [storeId]) };
}

interface Ownership {
  column?: string;
  /** Leave out `update` and `delete` to make a table append-only. */
  grant?: string;
}

/** SQL that opens a table to store transactions, each seeing only its own store's rows. */
export function ownedByStore(
  table: string,
  { column = 'store_id', grant = 'select, insert, update, delete' }: Ownership = {},
): string {
  return `
    alter table ${table} enable row level security;
    create policy own_store on ${table} to ${STORE_ROLE} using (${column} = ${CURRENT_STORE});
    grant ${grant} on ${table} to ${STORE_ROLE};`;
}
