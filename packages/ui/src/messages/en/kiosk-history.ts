import { LEDGER_KIND_LABELS, type LedgerKind } from '@regulars/domain/points';
import { defineMessages } from '../define-messages';

export const kioskHistoryMessages = defineMessages('kioskHistory', {
  title: 'Redemption History',
  description: 'Track all your reward redemptions',
  tabs: 'History',
  redemptionsTab: 'Redemptions',
  pointsTab: 'Points',
  loading: 'Loading history...',
  noRedemptions: 'No redemptions yet',
  noRedemptionsHint: 'Start redeeming rewards to see your history here.',
  noPoints: 'No points yet',
  noPointsHint: 'Check out with a purchase to earn your first.',
  reward: 'Reward',
  promotion: 'Promotion',
  pending: 'Pending',
  redeemed: 'Redeemed',
  cancelled: 'Cancelled',
  change: ({ count }: { count: number }, format) =>
    `${format.number(count, { signDisplay: 'exceptZero' })} pts`,
  cause: ({ kind }: { kind: LedgerKind }) => LEDGER_KIND_LABELS[kind],
});
