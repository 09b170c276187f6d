import {
  cashierMayChange,
  pointsMovedBy,
  type Redemption,
  type RedemptionStatus,
} from '@regulars/domain/redemptions';
import { randomUUID } from 'node:crypto';
import { recordAudit } from '../../platform/audit';
import type { StoreTransaction } from '../../platform/database/transaction';
import { badRequest, forbidden, type HttpError, notFound } from '../../platform/errors';
import { publishEvent } from '../../platform/events/publish';
import { type LockedMember, lockHolder, post } from '../ledger/service';
import {
  findRedemption,
  insertRedemption,
  type RedemptionRow,
  updateRedemptionRow,
} from './queries';
import { toRedemption } from './redemption';
import { today } from './settling';

type Offer = Pick<RedemptionRow, 'name' | 'description' | 'category' | 'type' | 'valueHundredths'>;

type Terms = Pick<RedemptionRow, 'points' | 'status' | 'isRepeatable'> &
  ({ rewardId: string } | { promotionId: string });

export interface RedemptionChange {
  status: RedemptionStatus;
  /** Left out, it stays as it is. */
  orderId?: string | null;
}

/** Debits the points and counts the visit. The caller has checked that the customer may redeem. */
export function recordRedemption(
  tx: StoreTransaction,
  member: LockedMember,
  { name, description, category, type, valueHundredths }: Offer,
  terms: Terms,
): Redemption {
  const id = randomUUID();
  const row = {
    ...{ id, storeId: tx.store.id, customerId: member.id, rewardId: null, promotionId: null },
    ...{ name, description, category, type, valueHundredths, ...terms },
    ...{ completedDay: null, orderReference: null, multipliedOrderId: null, deletedAt: null },
    localDay: today(tx),
    createdAt: tx.now,
  };
  insertRedemption(tx, row);
  post(tx, member, {
    points: -terms.points,
    kind: 'redemption',
    cause: 'redemption',
    causeId: id,
    isVisit: true,
  });
  publishEvent(tx, 'redemption', id);
  return toRedemption({ ...row, currentStatus: terms.status }, member);
}

export async function changeRedemption(
  tx: StoreTransaction,
  id: string,
  { status, orderId }: RedemptionChange,
): Promise<Redemption> {
  const { row, member } = await lockRedemption(tx, id);
  if (row.promotionId) {
    throw badRequest('A promotion redemption cannot be changed, only deleted', {
      code: 'promotion_redemption_fixed',
    });
  }
  if (tx.actor.role === 'cashier' && !cashierMayChange(row.currentStatus, status)) {
    throw forbidden(
      row.currentStatus === 'pending'
        ? 'A cashier can only confirm or decline a pending redemption'
        : `This redemption is already ${row.currentStatus}. Only the owner can change it.`,
      { code: 'redemption_not_pending' },
    );
  }
  movePoints(tx, member, row, status);
  const isNewlyCompleted = status === 'completed' && row.currentStatus !== 'completed';
  const change = {
    status,
    completedDay: isNewlyCompleted ? today(tx) : row.completedDay,
    orderReference: orderId === undefined ? row.orderReference : orderId || null,
  };
  updateRedemptionRow(tx, id, change);
  publishEvent(tx, 'redemption', id);
  return toRedemption({ ...row, ...change, currentStatus: status }, member);
}

/** A pending one is cancelled first; one that was handed over keeps its debit. */
export async function hideRedemption(
  tx: StoreTransaction,
  id: string,
  kind: 'rewardId' | 'promotionId',
): Promise<void> {
  const { row, member } = await lockRedemption(tx, id);
  if (!row[kind]) throw redemptionNotFound();
  const status = row.currentStatus === 'pending' ? 'cancelled' : row.currentStatus;
  movePoints(tx, member, row, status);
  updateRedemptionRow(tx, id, { status, deletedAt: tx.now });
  recordAudit(tx, {
    action: 'redemption.deleted',
    target: { type: 'redemption', id, label: row.name },
    details: { status: row.currentStatus, points: row.points },
  });
  publishEvent(tx, 'redemption', id);
}

function movePoints(
  tx: StoreTransaction,
  member: LockedMember,
  row: RedemptionRow,
  status: RedemptionStatus,
): void {
  const points = pointsMovedBy(row.currentStatus, status, row.points);
  if (points < 0 && member.balance < row.points) {
    throw badRequest(
      `Insufficient points. This redemption needs ${row.points} points but the customer has ${member.balance}.`,
      { code: 'insufficient_points', field: 'status' },
    );
  }
  const kind = points > 0 ? 'reversal' : 'redemption';
  post(tx, member, { points, kind, cause: 'redemption', causeId: row.id });
}

function redemptionNotFound(): HttpError {
  return notFound('Redemption not found', { code: 'redemption_not_found' });
}

/** Finds whose it is, locks them, and reads it again under that lock. */
async function lockRedemption(
  tx: StoreTransaction,
  id: string,
): Promise<{ row: RedemptionRow; member: LockedMember }> {
  const unlocked = await findRedemption(tx, id);
  if (!unlocked) throw redemptionNotFound();
  const member = await lockHolder(tx, unlocked.customerId);
  const row = await findRedemption(tx, id);
  if (!row) throw redemptionNotFound();
  return { row, member };
}
