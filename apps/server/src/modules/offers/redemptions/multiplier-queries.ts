import { promotionState } from '@regulars/domain/promotions';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { updateRedemptionRow } from './queries';

export interface Multiplier {
  redemptionId: string;
  hundredths: number;
}

/** The highest multiplier that the customer has redeemed and not used, of those still to end at the sale. */
export async function findBestMultiplier(
  tx: StoreTransaction,
  customerId: string,
  occurredAt?: Date,
): Promise<Multiplier | undefined> {
  const unused = await tx.db
    .selectFrom('redemptions')
    .innerJoin('promotions', 'promotions.id', 'redemptions.promotionId')
    .select([
      'redemptions.id as redemptionId',
      'redemptions.valueHundredths as hundredths',
      'redemptions.createdAt',
      'startDate',
      'endDate',
    ])
    .where('customerId', '=', customerId)
    .where('redemptions.type', '=', 'POINTS_MULTIPLIER')
    .where('multipliedOrderId', 'is', null)
    .where('deletedAt', 'is', null)
    .orderBy('hundredths', 'desc')
    .orderBy('endDate')
    .$narrowType<{ hundredths: number }>()
    .execute();
  return unused.find(
    (each) =>
      each.createdAt <= (occurredAt ?? each.createdAt) &&
      promotionState(each, occurredAt ?? tx.now, tx.store.timezone) !== 'expired',
  );
}

export async function spendMultiplier(
  tx: StoreTransaction,
  redemptionId: string,
  orderId: string,
): Promise<void> {
  await updateRedemptionRow(tx, redemptionId, { multipliedOrderId: orderId });
}

export async function returnMultiplier(
  tx: StoreTransaction,
  customerId: string,
  orderId: string,
): Promise<void> {
  await tx.db
    .updateTable('redemptions')
    .set({ multipliedOrderId: null })
    .where('customerId', '=', customerId)
    .where('multipliedOrderId', '=', orderId)
    .execute();
}
