import { promotionState } from '@regulars/domain/promotions';
import { sql, type RawBuilder } from 'kysely';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { updateRedemptionRow } from './queries';

export interface Multiplier {
  redemptionId: string;
  hundredths: number;
  redeemedAt: string;
  startDate: string;
  endDate: string;
}

/** Those that the customer has redeemed and not used, highest first. */
export function unusedMultipliers(customerId: string): RawBuilder<Multiplier[]> {
  return sql`unused_multipliers(${customerId})`;
}

/** The highest that had been redeemed, and had not ended, when the sale was made. */
export function bestMultiplier(
  tx: StoreTransaction,
  unused: Multiplier[],
  occurredAt?: Date,
): Multiplier | undefined {
  return unused
    .filter(({ redeemedAt }) => !occurredAt || new Date(redeemedAt) <= occurredAt)
    .find((dates) => promotionState(dates, occurredAt ?? tx.now, tx.store.timezone) !== 'expired');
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
