import type {
  Adjustment,
  AdjustmentResult,
  MemberChange,
  MemberDetail,
} from '@regulars/domain/members';
import { recordAudit } from '../../platform/audit';
import type { StoreTransaction } from '../../platform/database/transaction';
import { runHooks } from '../../platform/hooks';
import { forgetSavedAnswers } from '../../platform/http/saved-answers';
import {
  changePhone,
  checkBirthday,
  hasConsent,
  listAccountIds,
  present,
  releasePhone,
  updateCustomer,
  type LockedCustomer,
  type PresentCustomer,
} from '../customers';
import { lockCustomers, post } from '../ledger';
import { listOrderIds, readTotals } from './history-queries';
import { toMember } from './list-service';
import { mergeCustomers } from './merge-service';

/** Never follows a merge: a correction meant for a closed account must not land on another. */
async function lockOwn(
  tx: StoreTransaction,
  id: string,
): Promise<LockedCustomer & PresentCustomer> {
  const [customer] = await lockCustomers(tx, [id]);
  return present(customer);
}

async function audit(
  tx: StoreTransaction,
  verb: string,
  id: string,
  details?: Record<string, unknown>,
): Promise<void> {
  await recordAudit(tx, { action: `customer.${verb}`, target: { type: 'customer', id }, details });
}

export async function describeAccount(
  tx: StoreTransaction,
  customer: PresentCustomer,
): Promise<MemberDetail> {
  const totals = await readTotals(tx, customer);
  const smsConsent = await hasConsent(tx, customer.phone);
  return {
    ...toMember(tx, customer),
    ...totals,
    smsConsent,
    totalSpent: customer.spentCents / 100,
  };
}

export async function editCustomer(
  tx: StoreTransaction,
  id: string,
  { name, birthday, phoneNumber, phone = phoneNumber }: MemberChange,
): Promise<MemberDetail> {
  const customer = await lockOwn(tx, id);
  if (name !== undefined || birthday !== undefined) {
    checkBirthday(tx, birthday);
    await updateCustomer(tx, customer, { name, birthday });
    await audit(tx, 'updated', id);
  }
  if (phone !== undefined && phone !== customer.phone) {
    await changePhone(tx, customer, phone);
    await audit(tx, 'phone_changed', id);
  }
  return describeAccount(tx, customer);
}

export async function adjustBalance(
  tx: StoreTransaction,
  id: string,
  { points, reason }: Adjustment,
): Promise<AdjustmentResult> {
  const customer = await lockOwn(tx, id);
  await post(tx, customer, { points, reason, kind: 'adjustment', cause: 'staff' });
  await audit(tx, 'adjusted', id, { points });
  return { points, loyaltyPoints: customer.balance, pointsBalance: customer.balance };
}

export async function mergeAccounts(
  tx: StoreTransaction,
  id: string,
  sourceId: string,
): Promise<MemberDetail> {
  const isRepeat = (await listAccountIds(tx, id)).includes(sourceId);
  const customer = await mergeCustomers(tx, sourceId, id);
  if (!isRepeat) await audit(tx, 'merged', id, { sourceId });
  return describeAccount(tx, customer);
}

/** The row stays, with its ledger and orders, so that no total or past statement changes. */
export async function erase(tx: StoreTransaction, id: string): Promise<void> {
  const customer = await lockOwn(tx, id);
  await releasePhone(tx, customer.phone);
  await runHooks(tx, 'onErase', [customer]);
  await forgetSavedAnswers(tx, {
    accountIds: await listAccountIds(tx, id),
    orderIds: await listOrderIds(tx, id),
  });
  await updateCustomer(tx, customer, {
    name: 'Erased customer',
    phone: null,
    phoneHash: null,
    birthday: null,
    referralCode: null,
    referrerId: null,
    erasedAt: tx.now,
  });
  await audit(tx, 'erased', id);
}
