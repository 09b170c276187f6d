import type { CashierLayoutTexts } from '../../../messages/en/staff/cashier-layout'; /** What a cashier should know before logging out. Nothing when every award has been sent. */
export function unsentWarning(count: number, texts: CashierLayoutTexts): string | undefined {
  if (count === 0) return undefined;
  return texts.unsentWarning({ count });
}
