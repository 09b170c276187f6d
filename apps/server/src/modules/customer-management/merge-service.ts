import { formatPhone } from '@regulars/domain/phone';
import { later } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import { badRequest } from '../../platform/errors';
import { runHooks } from '../../platform/hooks';
import {
  carryOptOut,
  listFriendIds,
  moveFriends,
  present,
  releasePhone,
  updateCustomer,
  type LockedCustomer,
} from '../customers';
import { lockCustomers, lockHolder, post } from '../ledger';
import { payBonusAfterMerge } from '../orders';

/**
 * Moves the source's points, history and friends to the target, which keeps its own name and
 * phone. Merging the same pair again changes nothing. Returns the target.
 */
export async function mergeCustomers(
  tx: StoreTransaction,
  sourceId: string,
  targetId: string,
): Promise<LockedCustomer & { phone: string }> {
  if (sourceId === targetId) {
    throw badRequest('A customer cannot be merged into themselves', { field: 'sourceId' });
  }
  // The friends' rows change too, so they take their turn in the same order.
  const locked = await lockCustomers(tx, [
    sourceId,
    targetId,
    ...(await listFriendIds(tx, sourceId)),
  ]);
  const target = present(locked.find(({ id }) => id === targetId));
  const found = locked.find(({ id }) => id === sourceId);
  if (found?.mergedIntoId === targetId) return target;
  const source = present(found);
  // Another merge may have brought it more friends while this one waited.
  for (const id of await listFriendIds(tx, sourceId)) await lockHolder(tx, id, locked);

  const { balance, spentCents } = source;
  const spentBefore = Math.max(spentCents, target.spentCents);
  const merge = { kind: 'merge', cause: 'customer' } as const;
  target.expiryClockStartedAt = later(source.expiryClockStartedAt, target.expiryClockStartedAt);
  await post(tx, source, {
    ...merge,
    causeId: targetId,
    points: -balance,
    spentCents: -spentCents,
  });
  await post(tx, target, { ...merge, causeId: sourceId, points: balance, spentCents });
  await moveFriends(tx, sourceId, targetId);
  await runHooks(tx, 'onMerge', { sourceId, targetId });
  await carryOptOut(tx, source.phone, target.phone);
  await releasePhone(tx, source.phone);

  await updateCustomer(tx, target, {
    birthday: target.birthday ?? source.birthday,
    referrerId:
      [target.referrerId, source.referrerId].find(
        (id) => id && id !== sourceId && id !== targetId,
      ) ?? null,
    lastVisitAt: source.lastVisitAt
      ? later(source.lastVisitAt, target.lastVisitAt)
      : target.lastVisitAt,
    expiryClockStartedAt: target.expiryClockStartedAt,
  });
  await updateCustomer(tx, source, {
    // The row lives on for its ledger. Erasing the target blanks `mergedAs`, its one personal field.
    name: 'Merged customer',
    mergedAs: `${source.name}, ${formatPhone(source.phone)}`,
    phone: null,
    phoneHash: null,
    birthday: null,
    referrerId: null,
    mergedIntoId: targetId,
    mergedAt: tx.now,
  });
  await payBonusAfterMerge(tx, target, { spentBefore, locked });
  return target;
}
