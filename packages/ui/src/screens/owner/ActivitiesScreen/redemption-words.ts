import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import type { CustomerNameTexts } from '../../../messages/en/staff/customer-name';
import type { OwnerActivitiesTexts } from '../../../messages/en/staff/owner-activities';

/** "Latte for Ana Ruiz". */
export function summaryOf(
  redemption: Redemption,
  texts: OwnerActivitiesTexts,
  customerNameTexts: CustomerNameTexts,
): string {
  return texts.redemptionSummary({
    title: redeemedOffer(redemption).title,
    name: customerNameOf(redemption, customerNameTexts),
  });
}
