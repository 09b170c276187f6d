import type { StoreTransaction } from '../../platform/database/transaction';
import { clearGrantedConsent, findPhoneRecord, markPhoneUsed, writeConsent } from './phone-queries';

export interface ConsentEvidence {
  /** Where it was given, such as `kiosk` or `twilio`. */
  source: string;
  /** The exact words agreed to, or the message received. */
  wording: string | null;
}

export function hashPhone({ secrets, store }: StoreTransaction, phone: string): string {
  return secrets.lastingHash('phone', `${store.id}:${phone}`);
}

export async function hasConsent(tx: StoreTransaction, phone: string): Promise<boolean> {
  return (await findPhoneRecord(tx, hashPhone(tx, phone)))?.consentStatus === 'granted';
}

/** Records a ticked box, and says whether that was news. It never undoes an opt-out. */
export function grantConsent(
  tx: StoreTransaction,
  phone: string,
  evidence: ConsentEvidence,
): Promise<boolean> {
  return writeConsent(tx, hashPhone(tx, phone), { status: 'granted', ...evidence }, 'ifUnset');
}

/** An unticked box. Unlike an opt-out, a later tick undoes it. */
export async function withdrawConsent(tx: StoreTransaction, phone: string): Promise<void> {
  await clearGrantedConsent(tx, hashPhone(tx, phone));
}

/** STOP, or a provider's do-not-disturb. Says whether that was news. */
export function optOut(
  tx: StoreTransaction,
  phone: string,
  evidence: ConsentEvidence,
): Promise<boolean> {
  return writeConsent(tx, hashPhone(tx, phone), { status: 'opted_out', ...evidence }, 'always');
}

/** START from the number itself: the only thing that lifts an opt-out. */
export function optBackIn(
  tx: StoreTransaction,
  phone: string,
  evidence: ConsentEvidence,
): Promise<boolean> {
  return writeConsent(tx, hashPhone(tx, phone), { status: 'granted', ...evidence }, 'always');
}

/** For a number that its customer leaves: consent ends, while an opt-out and its past use stay. */
export async function releasePhone(tx: StoreTransaction, phone: string): Promise<void> {
  await markPhoneUsed(tx, hashPhone(tx, phone));
  await withdrawConsent(tx, phone);
}

/** An opt-out wins a merge. */
export async function carryOptOut(tx: StoreTransaction, from: string, to: string): Promise<void> {
  const record = await findPhoneRecord(tx, hashPhone(tx, from));
  if (record?.consentStatus !== 'opted_out') return;
  await optOut(tx, to, { source: 'merge', wording: record.consentWording });
}

/** Whether an earlier customer had this number. */
export async function wasPhoneUsed(tx: StoreTransaction, phone: string): Promise<boolean> {
  return (await findPhoneRecord(tx, hashPhone(tx, phone)))?.wasMember ?? false;
}
