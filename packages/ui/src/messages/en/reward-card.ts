import { defineMessages } from '../define-messages';

export const rewardCardMessages = defineMessages('rewardCard', {
  available: 'Available',
  alreadyRedeemed: 'Already Redeemed',
  limitReached: 'Daily limit reached',
  insufficientPoints: 'Insufficient Points',
  inactive: 'Inactive',
  unit: ({ count }: { count: number }, format) =>
    format.plural(count, { one: 'point', other: 'points' }),
  percentOff: ({ amount }: { amount: number }, format) => `${format.number(amount)}% off`,
  dollarsOff: ({ amount }: { amount: number }, format) =>
    `$${format.number(amount, { minimumFractionDigits: amount % 1 ? 2 : 0 })} off`,
  freeItems: ({ amount }: { amount: number }, format) =>
    amount > 1 ? `${format.number(amount)} free items` : 'Free item',
  twoForOne: 'Buy one, get one',
  usedOfLimit: ({ used, limit }: { used: number; limit: number }, format) =>
    `Today: ${format.number(used)} / ${format.number(limit)}`,
  redeem: 'Redeem',
  pointsToGo: ({ count }: { count: number }, format) =>
    `${format.number(count)} more ${format.plural(count, { one: 'point', other: 'points' })}`,
});
