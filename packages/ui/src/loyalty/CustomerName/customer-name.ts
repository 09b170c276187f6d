import type { Redemption } from '@regulars/domain/redemptions';

export function customerNameOf({ customer }: Redemption): string {
  return customer?.name ?? 'Unknown';
}
