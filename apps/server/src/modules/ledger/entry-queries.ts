import type { LedgerKind } from '@regulars/domain/points';
import { localDate } from '@regulars/domain/time';
import { CompiledQuery, sql, type Insertable } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { CustomerRow, CustomersTable } from '../customers';
import type { Cause } from './tables';

export interface Entry {
  customerId: string;
  points: number;
  kind: LedgerKind;
  cause: Cause;
  causeId?: string;
  reason?: string;
}

const COLUMNS = `store_id, created_by, created_by_name, local_day, created_at,
  customer_id, points, kind, cause, cause_id, reason, balance_after`;

// Both statements move the balance and append its entry together. The first is on every sale's
// path, where a plan over arrays would be made afresh each time.
const APPEND_ONE = `
  with moved as (
    update customers set balance = balance + $7, expiry_clock_started_at = $12, last_visit_at = $13,
      spent_cents = $14
    where id = $6 returning balance)
  insert into ledger_entries (${COLUMNS})
  select $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, balance from moved where $7 <> 0`;

const APPEND_MANY = `
  with moved as (
    update customers set balance = balance + entry.points
    from json_to_recordset($6) as entry
      ("customerId" uuid, points bigint, kind text, cause text, "causeId" uuid, reason text)
    where id = entry."customerId" returning entry.*, balance)
  insert into ledger_entries (${COLUMNS}) select $1, $2, $3, $4, $5, moved.* from moved`;

// Inserting and then posting would write each row, and each of its index entries, twice. Rows go
// in by phone, so that two imports of the same people cannot deadlock.
const OPEN_MANY = `
  with opened as (
    insert into customers (store_id, import_id, expiry_clock_started_at, created_at, updated_at,
      id, name, phone, phone_hash, birthday, referral_code, last_visit_at, balance)
    select $1, $6, $5, $5, $5, member.* from json_to_recordset($7) as member (id uuid, name text,
      phone text, "phoneHash" text, birthday date, "referralCode" text, "lastVisitAt" timestamptz,
      points bigint)
    order by phone on conflict do nothing returning id, balance),
  entered as (
    insert into ledger_entries (${COLUMNS})
    select $1, $2, $3, $4, $5, id, balance, 'import', 'import', $6, null, balance
    from opened where balance <> 0)
  select id from opened`;

function stampOf({ store, actor, now }: StoreTransaction): unknown[] {
  return [store.id, actor.id, actor.name, localDate(now, store.timezone), now];
}

async function append(tx: StoreTransaction, text: string, values: unknown[]): Promise<void> {
  await tx.db.executeQuery(CompiledQuery.raw(text, [...stampOf(tx), ...values]));
}

/**
 * Inserts imported customers, each with the entry for the points they bring. Returns the ids that
 * went in: not those whose phone or referral code was taken.
 */
export async function openImportedAccounts(
  tx: StoreTransaction,
  importId: string,
  members: (Insertable<CustomersTable> & { points: number })[],
): Promise<Set<string>> {
  const query = CompiledQuery.raw(OPEN_MANY, [...stampOf(tx), importId, JSON.stringify(members)]);
  const { rows } = await tx.db.executeQuery<{ id: string }>(query);
  return new Set(rows.map(({ id }) => id));
}

/** Also saves the member's clock, last visit and spend, so that a sale updates their row once. */
export async function appendEntry(
  tx: StoreTransaction,
  entry: Entry,
  customer: CustomerRow,
): Promise<void> {
  const { customerId, points, kind, cause, causeId, reason } = entry;
  await append(tx, APPEND_ONE, [
    ...[customerId, points, kind, cause, causeId, reason],
    ...[customer.expiryClockStartedAt, customer.lastVisitAt, customer.spentCents],
  ]);
}

export async function appendEntries(tx: StoreTransaction, entries: Entry[]): Promise<void> {
  await append(tx, APPEND_MANY, [JSON.stringify(entries)]);
}

export async function saveVisit(tx: StoreTransaction, customerId: string): Promise<void> {
  await tx.db
    .updateTable('customers')
    .set({ lastVisitAt: tx.now, expiryClockStartedAt: tx.now })
    .where('id', '=', customerId)
    .execute();
}

export async function insertVisit(
  tx: StoreTransaction,
  customerId: string,
  localDay: string,
): Promise<void> {
  await tx.db
    .insertInto('visits')
    .values({ storeId: tx.store.id, customerId, localDay, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export interface Lapse {
  customerId: string;
  position: number;
  unclaimed: number;
}

/** Expiry entries since `since`, oldest first, following the customer through any merges. */
export async function listLapses(
  tx: StoreTransaction,
  customerId: string,
  since: Date,
): Promise<Lapse[]> {
  const { rows } = await sql<Lapse>`
    with recursive holders (id, since) as (
      select ${customerId}::uuid, ${since}::timestamptz
      union all
      select merged_into_id, merged_at from holders join customers using (id)
      where merged_into_id is not null)
    select lapse.* from holders, lateral (
      select customer_id, position, -points - (
        select coalesce(sum(points), 0) from lapse_claims claim
        where claim.customer_id = entry.customer_id and entry_position = position) as unclaimed
      from ledger_entries entry
      where customer_id = holders.id and kind = 'expiry' and created_at > holders.since
      order by position) lapse
    order by position`.execute(tx.db);
  return rows;
}

export async function claimLapse(
  tx: StoreTransaction,
  { customerId, position }: Lapse,
  claim: { points: number; orderId: string },
): Promise<void> {
  await tx.db
    .insertInto('lapseClaims')
    .values({ storeId: tx.store.id, customerId, entryPosition: position, ...claim })
    .execute();
}
