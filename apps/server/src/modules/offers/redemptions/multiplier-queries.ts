import { promotionState } from '@regulars/domain/promotions';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { updateRedemptionRow } from './queries';

export interface Multiplier {
  redemptionId: string;
  hundredths: number;
}

/** The highest multiplier that the customer has redeemed and not used, of those still to end. */
export async function findBestMultiplier(
  tx: StoreTransaction,
  customerId: string,
): Promise<Multiplier | undefined> {
  const unused = await tx.db
    .selectFrom('redemptions')
    .innerJoin('promotions', 'promotions.id', 'redemptions.promotionId')
    .select([
      'redemptions.id as redemptionId',
      'redemptions.valueHundredths as hundredths',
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
  return unused.find((dates) => promotionState(dates, tx.now, tx.store.timezone) !== 'expired');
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
