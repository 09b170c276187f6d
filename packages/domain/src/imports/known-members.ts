import { placeholderName } from '../customers/name';
import type { ImportOptions } from './import-record';
import type { ImportedMember } from './read-row';

/** A member whom the store already has under a row's phone number. */
export interface KnownMember {
  name: string;
  birthday: string | null;
  balance: number;
  /** The balances that imports have given for them, oldest first, less those that were undone. */
  importedBalances: number[];
}

export interface MemberUpdate {
  /** The row's balance, when it is used. */
  filePoints: number | null;
  /** What that does to theirs. */
  change: number;
  name: string | null;
  birthday: string | null;
}

type Row = ImportedMember & { isBalanceBlank?: boolean };

/** Compared by member and not by file, so that a corrected copy of a file adds nothing twice either. */
function whyBalanceIsUnused(
  row: Row,
  known: KnownMember,
  mode: ImportOptions['knownMembers'] = 'skip',
): string | undefined {
  if (mode === 'skip') return 'is already a member';
  if (row.isBalanceBlank || (mode === 'add' && row.points === 0))
    return 'has no points in this file';
  if (mode === 'set' && row.points === known.balance) return 'already has this balance';
  const earlier = mode === 'add' ? known.importedBalances : known.importedBalances.slice(-1);
  return earlier.includes(row.points) ? 'already got these points from an import' : undefined;
}

/** What a row does to a member who is already there, or why it does nothing. */
export function updateKnownMember(
  row: Row,
  known: KnownMember,
  { knownMembers, fillBlanks }: ImportOptions,
): MemberUpdate | { reason: string } {
  const unused = whyBalanceIsUnused(row, known, knownMembers);
  const isUnnamed = known.name === placeholderName(row.phone);
  const name = fillBlanks && isUnnamed && row.name !== known.name ? row.name : null;
  const birthday = fillBlanks && known.birthday === null ? row.birthday : null;
  if (unused === undefined) {
    const change = knownMembers === 'set' ? row.points - known.balance : row.points;
    return { filePoints: row.points, change, name, birthday };
  }
  return name || birthday
    ? { filePoints: null, change: 0, name, birthday }
    : { reason: `This customer ${unused}` };
}
