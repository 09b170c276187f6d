import { SYSTEM } from '../../platform/actor';
import type { StoreTransaction } from '../../platform/database/transaction';
import { isOverdue } from './expiry-clock';
import { lockByIds, lockByPhone, lockWithReferrer } from './lock-queries';
import { customerNotFound, type LockedMember } from './member';
import { postInBulk } from './posting-service';

/** Every lock passes through here, so nobody can spend or renew points that have lapsed. */
function lapseOverdue(tx: StoreTransaction, members: LockedMember[]): LockedMember[] {
  const overdue = members.filter((each) => each.balance > 0 && isOverdue(tx.store, each, tx.now));
  if (overdue.length === 0) return members;
  postInBulk(
    { ...tx, actor: SYSTEM },
    overdue.map(({ id, balance }) => ({
      customerId: id,
      points: -balance,
      kind: 'expiry',
      cause: 'inactivity',
    })),
  );
  for (const member of overdue) member.balance = 0;
  return members;
}

/** Locks those of the customers that exist, erased and merged ones included. Name all at once. */
export async function lockMembers(
  tx: StoreTransaction,
  ids: readonly string[],
): Promise<LockedMember[]> {
  return ids.length === 0 ? [] : lapseOverdue(tx, await lockByIds(tx, ids));
}

export async function lockMemberByPhone(
  tx: StoreTransaction,
  phone: string,
): Promise<LockedMember | undefined> {
  return lapseOverdue(tx, await lockByPhone(tx, phone))[0];
}

/**
 * Locks whoever holds a customer's points now: they themselves, or the one they were merged into.
 * `locked` lists the members that the transaction already holds, and gains those that this adds.
 */
export async function lockHolder(
  tx: StoreTransaction,
  id: string,
  locked: LockedMember[] = [],
): Promise<LockedMember> {
  if (!locked.some((each) => each.id === id)) locked.push(...(await lockMembers(tx, [id])));
  const member = locked.find((each) => each.id === id);
  if (!member) throw customerNotFound();
  return member.mergedIntoId ? lockHolder(tx, member.mergedIntoId, locked) : member;
}

export async function lockBuyerAndReferrer(
  tx: StoreTransaction,
  id: string,
): Promise<{ buyer: LockedMember; referrer: LockedMember | undefined }> {
  const locked = lapseOverdue(tx, await lockWithReferrer(tx, id));
  const buyer = await lockHolder(tx, id, locked);
  const referrer = buyer.referrerId ? await lockHolder(tx, buyer.referrerId, locked) : undefined;
  return { buyer, referrer };
}
