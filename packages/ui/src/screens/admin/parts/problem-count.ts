import type { AdminPartsTexts } from '../../../messages/en/staff/admin-parts';

export function describeProblemCount(count: number, texts: AdminPartsTexts): string {
  if (count === 0) return texts.nothingNeedsAttention;
  return texts.thingsNeedAttention({ count });
}
