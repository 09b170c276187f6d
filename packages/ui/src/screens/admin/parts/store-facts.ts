import { formatNumber } from '@regulars/domain/points';
import { formatSmsLimit, type Store } from '@regulars/domain/stores';
import { formatDate } from '@regulars/domain/time';
import type { DescriptionItem } from '../../../primitives/DescriptionList/DescriptionList';

export const NOT_SET = 'Not set';

export const figure = (value: number | null | undefined, unit = ''): string =>
  value == null ? NOT_SET : formatNumber(value) + unit;

export const dateOf = (moment: string | undefined): string =>
  moment ? formatDate(moment) : NOT_SET;

export const smsLimitOf = (store: Store): string =>
  formatSmsLimit(store.usedSmsMonthly?.limit ?? store.smsLimit);

export const smsUsageOf = (store: Store): string =>
  `${store.usedSmsMonthly?.used ?? 0} / ${smsLimitOf(store)}`;

export function referralFacts(store: Store): DescriptionItem[] {
  return [
    { label: 'Referral Program', value: store.isReferralEnabled ? 'Enabled' : 'Disabled' },
    { label: 'Referral Points', value: figure(store.referralPoints) },
    { label: 'Purchase Referral Percentage', value: figure(store.purchaseReferralPercentage, '%') },
  ];
}

export function dateFacts(store: Store): DescriptionItem[] {
  return [
    { label: 'Created', value: dateOf(store.createdAt) },
    { label: 'Updated', value: dateOf(store.updatedAt) },
  ];
}

export function createdOn(moment: string | undefined): string | undefined {
  return moment && `Created ${formatDate(moment)}`;
}
