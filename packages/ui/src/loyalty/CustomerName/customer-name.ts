import type { Redemption } from '@regulars/domain/redemptions';
import type { CustomerNameTexts } from '../../messages/en/staff/customer-name';

export function customerNameOf({ customer }: Redemption, texts: CustomerNameTexts): string {
  return customer?.name ?? texts.unknown;
}
