import type { Store } from '@regulars/domain/stores';
import type { StaffFormat } from '../../../loyalty/use-staff-format';
import type { AdminPartsTexts } from '../../../messages/en/staff/admin-parts';
import type { DescriptionItem } from '../../../primitives/DescriptionList/DescriptionList';

export const figure = (
  texts: AdminPartsTexts,
  format: StaffFormat,
  value: number | null | undefined,
  unit = '',
): string => (value == null ? texts.notSet : format.number(value) + unit);

export const dateOf = (
  moment: string | undefined,
  texts: AdminPartsTexts,
  format: StaffFormat,
): string => (moment ? format.date(moment) : texts.notSet);

export const smsLimitOf = (store: Store, format: StaffFormat): string =>
  format.smsLimit(store.usedSmsMonthly?.limit ?? store.smsLimit);

export const smsUsageOf = (store: Store, format: StaffFormat): string =>
  `${store.usedSmsMonthly?.used ?? 0} / ${smsLimitOf(store, format)}`;

export function referralFacts(
  store: Store,
  texts: AdminPartsTexts,
  format: StaffFormat,
): DescriptionItem[] {
  return [
    {
      label: texts.referralProgram,
      value: store.isReferralEnabled ? texts.enabled : texts.disabled,
    },
    { label: texts.referralPoints, value: figure(texts, format, store.referralPoints) },
    {
      label: texts.purchaseReferralPercentage,
      value: figure(texts, format, store.purchaseReferralPercentage, '%'),
    },
  ];
}

export function dateFacts(
  store: Store,
  texts: AdminPartsTexts,
  format: StaffFormat,
): DescriptionItem[] {
  return [
    { label: texts.created, value: dateOf(store.createdAt, texts, format) },
    { label: texts.updated, value: dateOf(store.updatedAt, texts, format) },
  ];
}

export function createdOn(
  moment: string | undefined,
  texts: AdminPartsTexts,
  format: StaffFormat,
): string | undefined {
  return moment && texts.createdOn({ date: format.date(moment) });
}
