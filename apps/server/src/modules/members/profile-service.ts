import type { Customer } from '@regulars/domain/customers';
import { onViolation } from '../../platform/database/constraints';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { StoreTransaction } from '../../platform/database/transaction';
import { conflict } from '../../platform/errors';
import {
  isOverdue,
  lastDayOf,
  type LockedMember,
  lockHolder,
  type Member,
  present,
} from '../ledger/service';
import { hasConsent, hashPhone, releasePhone, withdrawConsent } from './consent-service';
import { findMember, updateMember } from './queries';

export type PresentMember = Member & { phone: string };

export function toCustomer(store: StoreSettings, member: PresentMember): Customer {
  return {
    id: member.id,
    name: member.name,
    phoneNumber: member.phone,
    loyaltyPoints: member.balance,
    pointsBalance: member.balance,
    birthday: member.birthday,
    referralCode: member.referralCode,
    pointsExpireOn: member.balance > 0 ? (lastDayOf(store, member) ?? null) : null,
  };
}

export async function describeCustomer(
  tx: StoreTransaction,
  member: PresentMember,
): Promise<Customer> {
  return { ...toCustomer(tx.store, member), smsConsent: await hasConsent(tx, member.phone) };
}

/** Reads a customer without counting a visit. Takes a lock only to apply overdue expiry. */
export async function readMember(
  tx: StoreTransaction,
  column: 'id' | 'phone',
  value: string,
): Promise<PresentMember> {
  const member = await findMember(tx, column, value);
  if (member?.mergedIntoId) return readMember(tx, 'id', member.mergedIntoId);
  if (member && member.balance > 0 && isOverdue(tx.store, member, tx.now)) {
    return present(await lockHolder(tx, member.id));
  }
  return present(member);
}

/** Consent belongs to the number, so the new one starts without it. */
export async function changePhone(
  tx: StoreTransaction,
  member: LockedMember,
  phone: string,
): Promise<void> {
  if (phone === member.phone) return;
  releasePhone(tx, present(member).phone);
  await updateMember(tx, member, { phone, phoneHash: hashPhone(tx, phone) }).catch(
    onViolation({
      customers_phone_unique: () =>
        conflict('Another customer already has this phone number', {
          code: 'phone_taken',
          field: 'phone',
        }),
    }),
  );
  withdrawConsent(tx, phone);
}
