import { sql, type Selectable } from 'kysely';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { ConsentStatus, PhoneRecordsTable } from './tables';

export function findPhoneRecord(
  tx: StoreTransaction,
  phoneHash: string,
): Promise<Selectable<PhoneRecordsTable> | undefined> {
  return tx.db
    .selectFrom('phoneRecords')
    .selectAll()
    .where('storeId', '=', tx.store.id)
    .where('phoneHash', '=', phoneHash)
    .executeTakeFirst();
}

/** Says whether the status changed. One that stays keeps its first evidence. */
export async function writeConsent(
  { db, store, now }: StoreTransaction,
  phoneHash: string,
  { status, source, wording }: { status: ConsentStatus; source: string; wording: string | null },
  when: 'ifUnset' | 'always',
): Promise<boolean> {
  const consent = {
    consentStatus: status,
    consentSource: source,
    consentWording: wording,
    consentChangedAt: now,
  };
  const written = await db
    .insertInto('phoneRecords')
    .values({ storeId: store.id, phoneHash, ...consent })
    .onConflict((conflict) => {
      const update = conflict.columns(['storeId', 'phoneHash']).doUpdateSet(consent);
      return when === 'ifUnset'
        ? update.where('phoneRecords.consentStatus', 'is', null)
        : update.where('phoneRecords.consentStatus', 'is distinct from', status);
    })
    .returning('phoneHash')
    .execute();
  return written.length > 0;
}

export async function clearGrantedConsent(
  tx: StoreTransaction,
  phoneHash: string,
  where: 'here' | 'everywhere',
): Promise<void> {
  await tx.db
    .updateTable('phoneRecords')
    .set({
      consentStatus: null,
      consentSource: null,
      consentWording: null,
      consentChangedAt: tx.now,
    })
    .where('phoneHash', '=', phoneHash)
    .where('consentStatus', '=', 'granted')
    .$if(where === 'here', (query) => query.where('storeId', '=', tx.store.id))
    .execute();
}

export async function markPhoneUsed(tx: StoreTransaction, phoneHash: string): Promise<void> {
  await tx.db
    .insertInto('phoneRecords')
    .values({ storeId: tx.store.id, phoneHash, wasMember: true })
    .onConflict((conflict) =>
      conflict.columns(['storeId', 'phoneHash']).doUpdateSet({ wasMember: true }),
    )
    .execute();
}

export async function wasMemberAnywhere(
  { db }: StoreTransaction,
  phoneHash: string,
): Promise<boolean> {
  const records = await db
    .selectFrom('phoneRecords')
    .select('wasMember')
    .where('phoneHash', '=', phoneHash)
    .execute();
  return records.some(({ wasMember }) => wasMember);
}

export async function rehashPhoneRecords(
  { db }: StoreTransaction,
  moves: { was: string; is: string }[],
): Promise<void> {
  await sql`
    update phone_records set phone_hash = move.is
    from json_to_recordset(${JSON.stringify(moves)}) as move (was text, "is" text)
    where phone_hash = move.was`.execute(db);
}
