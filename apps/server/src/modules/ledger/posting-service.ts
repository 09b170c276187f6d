import { localDate } from '@regulars/domain/time';
import type { StoreTransaction } from '../../platform/database/transaction';
import { badRequest } from '../../platform/errors';
import type { LockedCustomer } from '../customers';
import { appendEntries, appendEntry, insertVisit, saveVisit, type Entry } from './entry-queries';
import { isOverdue } from './expiry-clock';

export interface Posting extends Omit<Entry, 'customerId'> {
  /** Counts as a visit, which restarts the expiry clock. */
  isVisit?: boolean;
  /** A purchase's cents, or minus a refund's. */
  spentCents?: number;
}

/** Changes a balance and appends its entry. No points, no entry; a visit or spend still counts. */
export async function post(
  tx: StoreTransaction,
  customer: LockedCustomer,
  posting: Posting,
): Promise<void> {
  const { isVisit = false, spentCents = 0, ...entry } = posting;
  if (entry.points === 0 && spentCents === 0 && !isVisit) return;
  if (!Number.isSafeInteger(customer.balance + entry.points)) {
    throw badRequest('This would take the balance past the most that one customer can hold', {
      code: 'balance_too_large',
    });
  }
  if (isVisit) await noteVisit(tx, customer);
  // Points that arrive after a period has ended get one of their own, or they would lapse unseen.
  if (entry.points > 0 && isOverdue(tx.store, customer, tx.now))
    customer.expiryClockStartedAt = tx.now;
  customer.balance += entry.points;
  customer.spentCents += spentCents;
  await appendEntry(tx, { ...entry, customerId: customer.id }, customer);
}

/** One entry each, for customers whom this transaction has inserted or locked. */
export async function postInBulk(tx: StoreTransaction, entries: readonly Entry[]): Promise<void> {
  if (new Set(entries.map(({ customerId }) => customerId)).size < entries.length) {
    throw new Error('A bulk posting takes each customer once.');
  }
  const moving = entries.filter(({ points }) => points !== 0);
  if (moving.length > 0) await appendEntries(tx, moving);
}

/** A visit that moves no points. */
export async function countVisit(tx: StoreTransaction, customer: LockedCustomer): Promise<void> {
  await noteVisit(tx, customer);
  await saveVisit(tx, customer.id);
}

async function noteVisit(tx: StoreTransaction, customer: LockedCustomer): Promise<void> {
  const { timezone } = tx.store;
  const today = localDate(tx.now, timezone);
  if (!customer.lastVisitAt || localDate(customer.lastVisitAt, timezone) !== today) {
    await insertVisit(tx, customer.id, today);
  }
  customer.lastVisitAt = tx.now;
  customer.expiryClockStartedAt = tx.now;
}
