import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';

/** "Latte for Ana Ruiz". */
export function summaryOf(redemption: Redemption): string {
  return `${redeemedOffer(redemption).title} for ${customerNameOf(redemption)}`;
}
