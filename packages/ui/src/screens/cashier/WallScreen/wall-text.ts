import type { Redemption } from '@regulars/domain/redemptions';
import type { StaffFormat } from '../../../loyalty/use-staff-format';
import type { CashierWallTexts } from '../../../messages/en/staff/cashier-wall';

export const kindLabelsIn = (texts: CashierWallTexts): Record<'reward' | 'promotion', string> => ({
  reward: texts.reward,
  promotion: texts.promotion,
});

export function pointsSpent(
  { pointsUsed }: Redemption,
  texts: CashierWallTexts,
  format: StaffFormat,
): string {
  return texts.pts({ change: format.signed(-pointsUsed) });
}
