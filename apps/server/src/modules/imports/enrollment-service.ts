import { startOfDay, type PlainDate } from '@regulars/domain/time';
import { recordAudit } from '../../platform/audit';
import type { StoreTransaction } from '../../platform/database/transaction';
import { analyzeGrownTables } from '../../platform/database/upkeep';
import { conflict } from '../../platform/errors';
import { hashPhone, newCustomerRow } from '../customers';
import { openImportedAccounts } from '../ledger';
import { inBatches, WRITE_BATCH_SIZE, type ImportScope } from './batches';
import { findKnownPhones } from './member-queries';
import type { Candidate, FileReading } from './read-file';
import { addProgress, insertImport, moveImport } from './record-queries';

type DayStart = (date: PlainDate) => Date;

/** Statistics are refreshed after this many batches, and again each time the count has quadrupled. */
const FIRST_ANALYSIS = 5;

export function sumPoints(members: readonly Candidate[]): number {
  return members.reduce((sum, { points }) => sum + points, 0);
}

export async function withoutKnownPhones(
  tx: StoreTransaction,
  batch: Candidate[],
): Promise<Candidate[]> {
  const phones = batch.map(({ phone }) => phone);
  const known = await findKnownPhones(
    tx,
    phones,
    phones.map((phone) => hashPhone(tx, phone)),
  );
  return batch.filter(({ phone }) => !known.has(phone));
}

/** A file repeats few dates many times, and placing one in a time zone is slow. */
function dayStartsIn(timeZone: string): DayStart {
  const starts = new Map<PlainDate, Date>();
  return (date) => {
    const start = starts.get(date) ?? startOfDay(date, timeZone);
    starts.set(date, start);
    return start;
  };
}

/** A member and their balance go in together, so an interruption never leaves one without the other. */
async function enrolBatch(
  tx: StoreTransaction,
  importId: string,
  batch: Candidate[],
  dayStart: DayStart,
): Promise<Candidate[]> {
  const members = (await withoutKnownPhones(tx, batch)).map((member) => ({
    member,
    row: {
      ...newCustomerRow(tx, member),
      points: member.points,
      lastVisitAt: member.lastVisit ? dayStart(member.lastVisit) : null,
    },
  }));
  if (members.length === 0) return [];
  const ids = await openImportedAccounts(
    tx,
    importId,
    members.map(({ row }) => row),
  );
  const added = members.filter(({ row }) => ids.has(row.id));
  // The rest joined at the kiosk a moment ago, or drew a referral code that is taken.
  const rest = members.filter(({ row }) => !ids.has(row.id)).map(({ member }) => member);
  const retried = rest.length > 0 ? await enrolBatch(tx, importId, rest, dayStart) : [];
  return [...added.map(({ member }) => member), ...retried];
}

async function enrolAll(
  { services: { database }, store, actor }: ImportScope,
  importId: string,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const dayStart = dayStartsIn(store.timezone);
  const batches: Candidate[][] = [];
  let nextAnalysis = FIRST_ANALYSIS;
  for await (const batch of inBatches(candidates, WRITE_BATCH_SIZE)) {
    // By its id, so that the import stops if the store is deleted meanwhile.
    const added = await database.inStore(store.id, actor, async (tx) => {
      if (!(await moveImport(tx, importId, ['running'], 'running'))) {
        throw conflict('This import was undone before it had finished');
      }
      const members = await enrolBatch(tx, importId, batch, dayStart);
      const imported = members.length;
      await addProgress(tx, importId, {
        imported,
        skipped: batch.length - imported,
        points: sumPoints(members),
      });
      return members;
    });
    if (batches.push(added) === nextAnalysis) {
      await analyzeGrownTables(database);
      nextAnalysis *= 4;
    }
  }
  await analyzeGrownTables(database);
  return batches.flat();
}

/** Adds everyone new, with no welcome points, no consent and no text, and keeps a record of it. */
export async function enroll(
  scope: ImportScope,
  { sheet, candidates, rejected }: FileReading,
  fileName: string | null,
): Promise<{ importId: string; added: Candidate[] }> {
  const { services, store, actor } = scope;
  const rows = sheet.rows.length;
  const importId = await services.database.inStore(store, actor, async (tx) => {
    const id = await insertImport(tx, { fileName, rows, rejected: rejected.length });
    await recordAudit(tx, {
      action: 'customers.imported',
      target: { type: 'import', id },
      details: { rows },
    });
    return id;
  });
  const end = (status: 'finished' | 'interrupted'): Promise<boolean> =>
    services.database.inStore(store, actor, (tx) => moveImport(tx, importId, ['running'], status));

  try {
    const added = await enrolAll(scope, importId, candidates);
    await end('finished');
    return { importId, added };
  } catch (error) {
    // Should this fail too, the import reads as interrupted once it has been silent for a while.
    await Promise.allSettled([end('interrupted')]);
    throw error;
  }
}
