import { roundToHundredths } from '@regulars/domain/points';
import { formatMonth } from '@regulars/domain/reports';
import { restartsExpiryClock, type ProgramSettings } from '@regulars/domain/stores';
import { localMonth } from '@regulars/domain/time';
import type { Selectable } from 'kysely';
import {
  listLocations,
  loadStoreSettings,
  type StoreSettings,
} from '../../platform/database/store-settings';
import type { ProgramsTable } from '../../platform/database/tables';
import type { Transaction } from '../../platform/database/transaction';
import { conflict, notFound } from '../../platform/errors';
import { insertProgram, lockPrograms, writeProgram } from './program-queries';
import { presentProgram } from './store';

export type Rules = Omit<ProgramSettings, 'timezone'> & { programTimezone: string };
type RuleColumns = Omit<
  Selectable<ProgramsTable>,
  | 'id'
  | 'logoHash'
  | 'earning'
  | 'expiryClockStartedAt'
  | 'openMonth'
  | 'formerProgramIds'
  | 'programCreatedAt'
>;

function rulesOf(store: StoreSettings): Rules {
  const { timezone, ...rules } = presentProgram(store);
  return { ...rules, programTimezone: store.programTimezone };
}

function toColumns(rules: Rules): RuleColumns {
  const {
    initialPoints,
    isReferralEnabled,
    referralPoints,
    pointsExpiryDays,
    brandColor,
    programTimezone,
  } = rules;
  return {
    ...{
      initialPoints,
      isReferralEnabled,
      referralPoints,
      pointsExpiryDays,
      brandColor,
      programTimezone,
    },
    language: rules.language ?? 'en',
    confirmAbove: rules.confirmRedemptionsAbove ?? null,
    rateHundredths: roundToHundredths(rules.pointsPerDollar),
    referralPercentHundredths: roundToHundredths(rules.purchaseReferralPercentage),
  };
}

export function createProgram({ db, now }: Transaction, id: string, rules: Rules): Promise<void> {
  return insertProgram(db, {
    id,
    ...toColumns(rules),
    expiryClockStartedAt: now,
    programCreatedAt: now,
  });
}

/** Locks a program, and gives its locations as they now are. */
export async function holdProgram(
  { db }: Transaction,
  id: string,
): Promise<[StoreSettings, ...StoreSettings[]]> {
  await lockPrograms(db, [id]);
  const [first, ...others] = await listLocations(db, id);
  if (!first)
    throw notFound(`No program has the ID ${id}`, {
      code: 'program_not_found',
      field: 'programId',
    });
  return [first, ...others];
}

/** The store as it now is, with its program locked. */
export async function holdStore(tx: Transaction, id: string): Promise<StoreSettings> {
  const { programId } = await loadStoreSettings(tx.db, id);
  await lockPrograms(tx.db, [programId]);
  const store = await loadStoreSettings(tx.db, id);
  // It may have been brought into another program while this call waited.
  return store.programId === programId ? store : holdStore(tx, id);
}

/** An entry goes in the month of its program's clock, so that clock must not turn back past a final statement. */
function refuseReopeningMonth({ now }: Transaction, store: StoreSettings, timezone: string): void {
  const monthThere = localMonth(now, timezone);
  const isFinal =
    localMonth(store.programCreatedAt, store.programTimezone) <= monthThere &&
    monthThere < localMonth(now, store.programTimezone);
  if (!isFinal) return;
  throw conflict(
    `It is still ${formatMonth(monthThere)} in that time zone, and that month's statement is final. Try again once the month has ended there.`,
    { code: 'month_closed', field: 'timezone' },
  );
}

/** For a held store. While it is the only location, the program keeps its time. */
export async function changeRules(
  tx: Transaction,
  store: StoreSettings,
  change: Partial<ProgramSettings>,
): Promise<void> {
  const isAlone = (await listLocations(tx.db, store.programId)).length === 1;
  const { programTimezone = (isAlone && change.timezone) || store.programTimezone } = change;
  const rules = { ...rulesOf(store), ...change, programTimezone };
  refuseReopeningMonth(tx, store, programTimezone);
  await writeProgram(tx.db, store.programId, {
    ...toColumns(rules),
    ...(restartsExpiryClock(store.pointsExpiryDays, rules.pointsExpiryDays) && {
      expiryClockStartedAt: tx.now,
    }),
  });
}
