import { randomUUID } from 'node:crypto';
import {
  cashierMayChange,
  pointsMovedBy,
  type Redemption,
  type RedemptionStatus,
} from '@regulars/domain/redemptions';
import { recordAudit } from '../../../platform/audit';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { badRequest, forbidden, notFound, type HttpError } from '../../../platform/errors';
import { publishEvent } from '../../../platform/events/publish';
import type { LockedCustomer } from '../../customers';
import { lockHolder, post } from '../../ledger';
import {
  findRedemption,
  insertRedemption,
  updateRedemptionRow,
  type RedemptionRow,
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
export async function recordRedemption(
  tx: StoreTransaction,
  customer: LockedCustomer,
  { name, description, category, type, valueHundredths }: Offer,
  terms: Terms,
): Promise<Redemption> {
  const id = randomUUID();
  const row = {
    ...{ id, storeId: tx.store.id, customerId: customer.id, rewardId: null, promotionId: null },
    ...{ name, description, category, type, valueHundredths, ...terms },
    ...{ completedDay: null, orderReference: null, multipliedOrderId: null, deletedAt: null },
    localDay: today(tx),
    createdAt: tx.now,
  };
  await insertRedemption(tx, row);
  await post(tx, customer, {
    points: -terms.points,
    kind: 'redemption',
    cause: 'redemption',
    causeId: id,
    isVisit: true,
  });
  publishEvent(tx, 'redemption', id);
  return toRedemption({ ...row, currentStatus: terms.status }, customer);
}

export async function changeRedemption(
  tx: StoreTransaction,
  id: string,
  { status, orderId }: RedemptionChange,
): Promise<Redemption> {
  const { row, customer } = await lockRedemption(tx, id);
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
  await movePoints(tx, customer, row, status);
  const isNewlyCompleted = status === 'completed' && row.currentStatus !== 'completed';
  const change = {
    status,
    completedDay: isNewlyCompleted ? today(tx) : row.completedDay,
    orderReference: orderId === undefined ? row.orderReference : orderId || null,
  };
  await updateRedemptionRow(tx, id, change);
  publishEvent(tx, 'redemption', id);
  return toRedemption({ ...row, ...change, currentStatus: status }, customer);
}

/** A pending one is cancelled first; one that was handed over keeps its debit. */
export async function hideRedemption(
  tx: StoreTransaction,
  id: string,
  kind: 'rewardId' | 'promotionId',
): Promise<void> {
  const { row, customer } = await lockRedemption(tx, id);
  if (!row[kind]) throw redemptionNotFound();
  const status = row.currentStatus === 'pending' ? 'cancelled' : row.currentStatus;
  await movePoints(tx, customer, row, status);
  await updateRedemptionRow(tx, id, { status, deletedAt: tx.now });
  await recordAudit(tx, {
    action: 'redemption.deleted',
    target: { type: 'redemption', id, label: row.name },
    details: { status: row.currentStatus, points: row.points },
  });
  publishEvent(tx, 'redemption', id);
}

async function movePoints(
  tx: StoreTransaction,
  customer: LockedCustomer,
  row: RedemptionRow,
  status: RedemptionStatus,
): Promise<void> {
  const points = pointsMovedBy(row.currentStatus, status, row.points);
  if (points < 0 && customer.balance < row.points) {
    throw badRequest(
      `Insufficient points. This redemption needs ${row.points} points but the customer has ${customer.balance}.`,
      { code: 'insufficient_points', field: 'status' },
    );
  }
  const kind = points > 0 ? 'reversal' : 'redemption';
  await post(tx, customer, { points, kind, cause: 'redemption', causeId: row.id });
}

function redemptionNotFound(): HttpError {
  return notFound('Redemption not found', { code: 'redemption_not_found' });
}

/** Finds whose it is, locks them, and reads it again under that lock. */
async function lockRedemption(
  tx: StoreTransaction,
  id: string,
): Promise<{ row: RedemptionRow; customer: LockedCustomer }> {
  const unlocked = await findRedemption(tx, id);
  if (!unlocked) throw redemptionNotFound();
  const customer = await lockHolder(tx, unlocked.customerId);
  const row = await findRedemption(tx, id);
  if (!row) throw redemptionNotFound();
  return { row, customer };
}
