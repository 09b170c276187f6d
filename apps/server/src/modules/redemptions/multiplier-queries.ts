import { promotionState } from '@regulars/domain/promotions';
import { statement } from '../../platform/database/statement';
import type { StoreTransaction } from '../../platform/database/transaction';
import { updateRedemptionRow } from './queries';

export interface Multiplier {
  redemptionId: string;
  hundredths: number;
}

const unusedOf = statement((db, { customerId }: { customerId: string }) =>
  db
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
    .$narrowType<{ hundredths: number }>(),
);

/** The highest multiplier that the customer has redeemed and not used, of those still to end. */
export async function findBestMultiplier(
  tx: StoreTransaction,
  customerId: string,
): Promise<Multiplier | undefined> {
  const unused = await tx.fetch(unusedOf({ customerId }));
  return unused.find((dates) => promotionState(dates, tx.now, tx.store.timezone) !== 'expired');
}

export function spendMultiplier(tx: StoreTransaction, redemptionId: string, orderId: string): void {
  updateRedemptionRow(tx, redemptionId, { multipliedOrderId: orderId });
}

export function returnMultiplier(tx: StoreTransaction, customerId: string, orderId: string): void {
  tx.defer(
    tx.db
      .updateTable('redemptions')
      .set({ multipliedOrderId: null })
      .where('customerId', '=', customerId)
      .where('multipliedOrderId', '=', orderId),
  );
}
