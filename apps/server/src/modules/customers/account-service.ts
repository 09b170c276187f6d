import type {
  Adjustment,
  AdjustmentResult,
  MemberChange,
  MemberDetail,
} from '@regulars/domain/members';
import { recordAudit } from '../../platform/audit';
import type { StoreTransaction } from '../../platform/database/transaction';
import { type LockedMember, lockMembers, post, present } from '../ledger/service';
import {
  changePhone,
  checkBirthday,
  hasConsent,
  mergeMembers,
  type PresentMember,
  releasePhone,
  updateMember,
} from '../members/service';
import { eraseCustomerTexts, mergeCustomerTexts } from '../texts/service';
import { dismissCheckouts, forgetSavedAnswers } from './erasure-queries';
import { listAccountIds, readTotals } from './history-queries';
import { toMember } from './list-service';

/** Never follows a merge: a correction meant for a closed account must not land on another. */
async function lockOwn(tx: StoreTransaction, id: string): Promise<LockedMember & PresentMember> {
  const [member] = await lockMembers(tx, [id]);
  return present(member);
}

function audit(
  tx: StoreTransaction,
  verb: string,
  id: string,
  details?: Record<string, unknown>,
): void {
  recordAudit(tx, { action: `customer.${verb}`, target: { type: 'customer', id }, details });
}

export async function describeMember(
  tx: StoreTransaction,
  member: PresentMember,
): Promise<MemberDetail> {
  const [totals, smsConsent] = await Promise.all([
    readTotals(tx, member),
    hasConsent(tx, member.phone),
  ]);
  return { ...toMember(tx, member), ...totals, smsConsent, totalSpent: member.spentCents / 100 };
}

export async function editMember(
  tx: StoreTransaction,
  id: string,
  { name, birthday, phoneNumber, phone = phoneNumber }: MemberChange,
): Promise<MemberDetail> {
  const member = await lockOwn(tx, id);
  if (name !== undefined || birthday !== undefined) {
    checkBirthday(tx, birthday);
    await updateMember(tx, member, { name, birthday });
    audit(tx, 'updated', id);
  }
  if (phone !== undefined && phone !== member.phone) {
    await changePhone(tx, member, phone);
    audit(tx, 'phone_changed', id);
  }
  return describeMember(tx, member);
}

export async function adjustBalance(
  tx: StoreTransaction,
  id: string,
  { points, reason }: Adjustment,
): Promise<AdjustmentResult> {
  const member = await lockOwn(tx, id);
  post(tx, member, { points, reason, kind: 'adjustment', cause: 'staff' });
  audit(tx, 'adjusted', id, { points });
  return { points, loyaltyPoints: member.balance, pointsBalance: member.balance };
}

export async function mergeAccounts(
  tx: StoreTransaction,
  id: string,
  sourceId: string,
): Promise<MemberDetail> {
  const isRepeat = (await listAccountIds(tx, id)).includes(sourceId);
  const member = await mergeMembers(tx, sourceId, id);
  await mergeCustomerTexts(tx, sourceId, id);
  if (!isRepeat) audit(tx, 'merged', id, { sourceId });
  return describeMember(tx, member);
}

/** The row stays, with its ledger and orders, so that no total or past statement changes. */
export async function erase(tx: StoreTransaction, id: string): Promise<void> {
  const member = await lockOwn(tx, id);
  releasePhone(tx, member.phone);
  dismissCheckouts(tx, id);
  await eraseCustomerTexts(tx, [id]);
  forgetSavedAnswers(tx, id, await listAccountIds(tx, id));
  await updateMember(tx, member, {
    name: 'Erased customer',
    phone: null,
    phoneHash: null,
    birthday: null,
    referralCode: null,
    referrerId: null,
    erasedAt: tx.now,
  });
  audit(tx, 'erased', id);
}
