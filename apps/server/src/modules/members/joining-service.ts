import {
  type CheckInResult,
  type Customer,
  INVALID_REFERRAL_CODE,
  REFERRAL_CODE_ALPHABET,
  REFERRAL_CODE_LENGTH,
  smsConsentWording,
  validateBirthday,
} from '@regulars/domain/customers';
import { localDate } from '@regulars/domain/time';
import { randomInt, randomUUID } from 'node:crypto';
import type { StoreTransaction } from '../../platform/database/transaction';
import { badRequest } from '../../platform/errors';
import {
  countVisit,
  isPresent,
  type LockedMember,
  lockMemberByPhone,
  post,
  present,
} from '../ledger/service';
import { grantConsent, hasConsent, hashPhone, withdrawConsent } from './consent-service';
import { findPhoneRecord } from './phone-queries';
import { describeCustomer, toCustomer } from './profile-service';
import { findMember, insertMember, type NewMemberRow } from './queries';

interface Profile {
  /** Normalized, as "+12025550101". */
  phone: string;
  name: string;
  birthday?: string | null;
}

export interface Registration extends Profile {
  referralCode?: string | null;
  smsConsent?: boolean;
}

function newReferralCode(): string {
  return Array.from({ length: REFERRAL_CODE_LENGTH }, () =>
    REFERRAL_CODE_ALPHABET.charAt(randomInt(REFERRAL_CODE_ALPHABET.length)),
  ).join('');
}

/** A customer with no points or visits, and a fresh expiry clock. The code may, rarely, be taken. */
export function newMemberRow(
  tx: StoreTransaction,
  { phone, name, birthday }: Profile,
): NewMemberRow {
  return {
    id: randomUUID(),
    storeId: tx.store.id,
    name,
    phone,
    phoneHash: hashPhone(tx, phone),
    birthday: birthday || null,
    referralCode: newReferralCode(),
    expiryClockStartedAt: tx.now,
    createdAt: tx.now,
    updatedAt: tx.now,
  };
}

export async function checkInCustomer(tx: StoreTransaction, phone: string): Promise<CheckInResult> {
  const [member, smsConsent] = await Promise.all([
    lockMemberByPhone(tx, phone),
    hasConsent(tx, phone),
  ]);
  if (!isPresent(member)) return { isNewCustomer: true, customer: null };
  countVisit(tx, member);
  return { isNewCustomer: false, customer: { ...toCustomer(tx.store, member), smsConsent } };
}

/** A known phone returns that customer, as they are. */
export async function register(
  tx: StoreTransaction,
  registration: Registration,
): Promise<Customer> {
  const member = await findOrEnroll(tx, registration);
  if (registration.smsConsent) await grantConsentInStore(tx, registration.phone);
  return describeCustomer(tx, present(member));
}

/** Answers whether the number now gets texts, which after a STOP it does not. */
export async function setConsentBox(
  tx: StoreTransaction,
  phone: string,
  isTicked: boolean,
): Promise<boolean> {
  present(await lockMemberByPhone(tx, phone));
  if (isTicked) await grantConsentInStore(tx, phone);
  else withdrawConsent(tx, phone);
  return hasConsent(tx, phone);
}

async function grantConsentInStore(tx: StoreTransaction, phone: string): Promise<void> {
  await grantConsent(tx, phone, {
    source: tx.actor.role,
    wording: smsConsentWording(tx.store.name),
  });
}

async function findOrEnroll(
  tx: StoreTransaction,
  registration: Registration,
): Promise<LockedMember> {
  const known = await lockMemberByPhone(tx, registration.phone);
  if (known) {
    countVisit(tx, known);
    return known;
  }
  checkBirthday(tx, registration.birthday);
  const referrerId = await findReferrerId(tx, registration.referralCode);
  const member = await insertMember(tx, { ...newMemberRow(tx, registration), referrerId });
  // Another kiosk has just enrolled this phone, or the new code was taken.
  if (!member) return findOrEnroll(tx, registration);

  const record = await findPhoneRecord(tx, hashPhone(tx, registration.phone));
  const points = record?.wasMember ? 0 : tx.store.initialPoints;
  post(tx, member, { points, kind: 'welcome', cause: 'joining', isVisit: true });
  return member;
}

export function checkBirthday({ store, now }: StoreTransaction, birthday?: string | null): void {
  const problem = validateBirthday(birthday ?? '', localDate(now, store.timezone));
  if (problem) throw badRequest(problem, { code: 'invalid_birthday', field: 'birthday' });
}

async function findReferrerId(tx: StoreTransaction, code?: string | null): Promise<string | null> {
  if (!code) return null;
  let owner = tx.store.isReferralEnabled ? await findMember(tx, 'referralCode', code) : undefined;
  // A code that was handed out before a merge keeps working.
  while (owner?.mergedIntoId) owner = await findMember(tx, 'id', owner.mergedIntoId);
  if (isPresent(owner)) return owner.id;
  throw badRequest(INVALID_REFERRAL_CODE, { code: 'invalid_referral_code', field: 'referralCode' });
}
