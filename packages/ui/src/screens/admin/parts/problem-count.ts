import { formatNumber } from '@regulars/domain/points';

export function describeProblemCount(count: number): string {
  if (count === 0) return 'Nothing needs attention';
  return count === 1 ? '1 thing needs attention' : `${formatNumber(count)} things need attention`;
}
