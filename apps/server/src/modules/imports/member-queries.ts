import { sql } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';

// The look-ups below are lateral and fenced with `offset 0`. That keeps them to one index probe a
// row while a table outgrows its statistics, which is just what an import makes it do.

/** Those of the phones that a member has, or once had before an erasure, merge or change. */
export async function findKnownPhones(
  { db }: StoreTransaction,
  phones: string[],
  hashes: string[],
): Promise<Set<string>> {
  const { rows } = await sql<{ phone: string }>`
    select given.phone from unnest(${phones}::text[], ${hashes}::text[]) as given (phone, hash)
    where exists (select from customers where phone = given.phone offset 0)
      or exists (select from phone_records where phone_hash = given.hash and was_member offset 0)
  `.execute(db);
  return new Set(rows.map(({ phone }) => phone));
}

export async function listImportedIds(
  { db }: StoreTransaction,
  importId: string,
  { after, limit }: { after: string; limit: number },
): Promise<string[]> {
  const rows = await db
    .selectFrom('customers')
    .select('id')
    .where('importId', '=', importId)
    .where('id', '>', after)
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

/** Those who have not visited, been edited, referred anyone or had their points moved by anything but expiry. */
export async function selectUntouched({ db }: StoreTransaction, ids: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    select id from customers member
    where id = any(${ids}) and phone is not null and updated_at = created_at
      and (last_visit_at is null or last_visit_at < created_at)
      and not exists (select from customers where referrer_id = member.id offset 0)
      and not exists (select from ledger_entries
        where customer_id = member.id and kind not in ('import', 'expiry') offset 0)
  `.execute(db);
  return new Set(rows.map(({ id }) => id));
}
