import type { Insertable, Updateable } from 'kysely';
import type { Db, ProgramsTable } from '../../platform/database/tables';
import { isAmong } from '../../platform/database/values';

export async function insertProgram(db: Db, program: Insertable<ProgramsTable>): Promise<void> {
  await db.insertInto('programs').values(program).execute();
}

export async function writeProgram(
  db: Db,
  id: string,
  change: Updateable<ProgramsTable>,
): Promise<void> {
  await db.updateTable('programs').set(change).where('id', '=', id).execute();
}

/** A program's row is the lock for its rules and its stores. `isExclusive` also holds up new members and offers. */
export async function lockPrograms(
  db: Db,
  ids: string[],
  { isExclusive = false } = {},
): Promise<void> {
  const programs = db.selectFrom('programs').select('id').where('id', 'in', ids).orderBy('id');
  await (isExclusive ? programs.forUpdate() : programs.forNoKeyUpdate()).execute();
}

export async function countLocations(db: Db, programIds: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('stores')
    .select((eb) => ['programId', eb.fn.countAll<number>().as('count')])
    .where(isAmong('programId', programIds))
    .where('deletedAt', 'is', null)
    .groupBy('programId')
    .execute();
  return new Map(rows.map(({ programId, count }) => [programId, count]));
}

/** The deleted locations of the old program come along, since its members' history is at them. */
export async function moveStores(
  db: Db,
  from: string,
  to: { programId: string; joinedMonth: string },
): Promise<void> {
  await db.updateTable('stores').set(to).where('programId', '=', from).execute();
}
