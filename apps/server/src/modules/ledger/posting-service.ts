import { localDate } from '@regulars/domain/time';
import type { StoreTransaction } from '../../platform/database/transaction';
import { badRequest } from '../../platform/errors';
import { appendEntries, appendEntry, type Entry, insertVisit, saveVisit } from './entry-queries';
import { isOverdue } from './expiry-clock';
import type { LockedMember } from './member';

export interface Posting extends Omit<Entry, 'customerId'> {
  /** Counts as a visit, which restarts the expiry clock. */
  isVisit?: boolean;
  /** A purchase's cents, or minus a refund's. */
  spentCents?: number;
}

/** Changes a balance and appends its entry. No points, no entry; a visit or spend still counts. */
export function post(tx: StoreTransaction, member: LockedMember, posting: Posting): void {
  const { isVisit = false, spentCents = 0, ...entry } = posting;
  if (entry.points === 0 && spentCents === 0 && !isVisit) return;
  if (!Number.isSafeInteger(member.balance + entry.points)) {
    throw badRequest('This would take the balance past the most that one customer can hold', {
      code: 'balance_too_large',
    });
  }
  if (isVisit) noteVisit(tx, member);
  // Points that arrive after a period has ended get one of their own, or they would lapse unseen.
  if (entry.points > 0 && isOverdue(tx.store, member, tx.now)) member.expiryClockStartedAt = tx.now;
  member.balance += entry.points;
  member.spentCents += spentCents;
  appendEntry(tx, { ...entry, customerId: member.id }, member);
}

/** One entry each, for customers whom this transaction has inserted or locked. */
export function postInBulk(tx: StoreTransaction, entries: readonly Entry[]): void {
  if (new Set(entries.map(({ customerId }) => customerId)).size < entries.length) {
    throw new Error('A bulk posting takes each customer once.');
  }
  const moving = entries.filter(({ points }) => points !== 0);
  if (moving.length > 0) appendEntries(tx, moving);
}

/** A visit that moves no points. */
export function countVisit(tx: StoreTransaction, member: LockedMember): void {
  noteVisit(tx, member);
  saveVisit(tx, member.id);
}

function noteVisit(tx: StoreTransaction, member: LockedMember): void {
  const { timezone } = tx.store;
  const today = localDate(tx.now, timezone);
  if (!member.lastVisitAt || localDate(member.lastVisitAt, timezone) !== today) {
    insertVisit(tx, member.id, today);
  }
  member.lastVisitAt = tx.now;
  member.expiryClockStartedAt = tx.now;
}
