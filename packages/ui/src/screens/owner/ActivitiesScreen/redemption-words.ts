import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';

export function customerNameOf({ customer }: Redemption): string {
  return customer?.name ?? 'Unknown';
}

/** "Latte for Ana Ruiz". */
export function summaryOf(redemption: Redemption): string {
  return `${redeemedOffer(redemption).title} for ${customerNameOf(redemption)}`;
}
