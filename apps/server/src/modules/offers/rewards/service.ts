import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Redemption } from '@regulars/domain/redemptions';
import {
  NEW_REWARD_DEFAULTS,
  redeemRefusal,
  rewardState,
  validateReward,
  type NewReward,
  type Reward,
  type RewardChange,
  type RewardState,
} from '@regulars/domain/rewards';
import { recordAudit } from '../../../platform/audit';
import { atEachLocation, withinStore } from '../../../platform/database/locations';
import type { StoreSettings } from '../../../platform/database/store-settings';
import type { StoreTransaction } from '../../../platform/database/transaction';
import { badRequest, forbidden, notFound, type HttpError } from '../../../platform/errors';
import { offerColumns, offerValue, refuseInvalid } from '../offer';
import { checkPlaces, refuseElsewhere } from '../places';
import { countRedeemedToday, listBlockedOfferIds, setRepeatable } from '../redemptions/queries';
import { recordRedemption } from '../redemptions/recording-service';
import { lockRedeemer } from '../redemptions/redeemer-service';
import {
  findReward,
  insertReward,
  listArchivedRows,
  listRewardRows,
  lockReward,
  unarchive,
  updateRewardRow,
  type RewardColumns,
  type RewardRow,
} from './queries';

const MAX_COPIED = 1000;

const REFUSAL_CODES: Partial<Record<RewardState, string>> = {
  inactive: 'reward_inactive',
  alreadyRedeemed: 'already_redeemed',
  limitReached: 'daily_limit_reached',
  insufficientPoints: 'insufficient_points',
};

function toFields(row: RewardRow): Required<NewReward> & { rewardValue: string | null } {
  return {
    name: row.name,
    description: row.description,
    category: row.category,
    pointsRequired: row.pointsRequired,
    rewardType: row.type,
    rewardValue: offerValue(row)?.toString() ?? null,
    limit: row.dailyLimit,
    isActive: row.isActive,
    repeatable: row.isRepeatable,
    storeIds: row.storeIds,
  };
}

function toReward(row: RewardRow, used = 0): Reward {
  const isExceeded = row.dailyLimit > 0 && used >= row.dailyLimit;
  return { id: row.id, ...toFields(row), used, isExceeded };
}

async function toColumns(tx: StoreTransaction, fields: NewReward): Promise<RewardColumns> {
  refuseInvalid(validateReward(fields));
  const reward = { ...NEW_REWARD_DEFAULTS, ...fields };
  return {
    ...offerColumns(reward, reward.rewardValue),
    type: reward.rewardType,
    pointsRequired: reward.pointsRequired,
    dailyLimit: reward.limit,
    isActive: reward.isActive,
    isRepeatable: reward.repeatable,
    storeIds: await checkPlaces(tx, reward.storeIds),
  };
}

const rewardNotFound = (): HttpError => notFound('Reward not found', { code: 'reward_not_found' });

async function requireLocked(tx: StoreTransaction, id: string): Promise<RewardRow> {
  const reward = await lockReward(tx, id);
  if (!reward) throw rewardNotFound();
  return reward;
}

async function holdForChange(tx: StoreTransaction, id: string): Promise<RewardRow> {
  const reward = await requireLocked(tx, id);
  await checkPlaces(tx, reward.storeIds);
  return reward;
}

async function audit(tx: StoreTransaction, verb: string, { id, name }: RewardRow): Promise<void> {
  await recordAudit(tx, { action: `reward.${verb}`, target: { type: 'reward', id, label: name } });
}

/** Given a customer: only this location's, each saying whether they have already redeemed it. */
export async function listRewards(
  tx: StoreTransaction,
  page: PageRange,
  customerId?: string,
): Promise<Page<Reward>> {
  const [{ items, total }, used, blocked] = await Promise.all([
    listRewardRows(tx, page, { isHereOnly: customerId !== undefined }),
    countRedeemedToday(tx),
    customerId ? listBlockedOfferIds(tx, customerId) : undefined,
  ]);
  return {
    total,
    items: items.map((row) => ({
      ...toReward(row, used.get(row.id)),
      alreadyRedeemed: blocked?.has(row.id),
    })),
  };
}

export async function createReward(tx: StoreTransaction, fields: NewReward): Promise<Reward> {
  const row = await insertReward(tx, await toColumns(tx, fields));
  await audit(tx, 'created', row);
  return toReward(row);
}

/** For a new program, from another's. Every copy is offered everywhere. */
export async function copyRewards(from: StoreTransaction, to: StoreSettings): Promise<void> {
  const { items } = await listRewardRows(
    from,
    { limit: MAX_COPIED, offset: 0 },
    { isHereOnly: true },
  );
  await withinStore(from, to, async (tx) => {
    for (const row of items) await createReward(tx, { ...toFields(row), storeIds: [] });
  });
}

export async function updateReward(
  tx: StoreTransaction,
  id: string,
  change: RewardChange,
): Promise<Reward> {
  const before = await holdForChange(tx, id);
  const row = await updateRewardRow(
    tx,
    id,
    await toColumns(tx, { ...toFields(before), ...change }),
  );
  if (row.isRepeatable !== before.isRepeatable)
    await atEachLocation(tx, (here) => setRepeatable(here, id, row.isRepeatable));
  await audit(tx, 'updated', row);
  return toReward(row, (await countRedeemedToday(tx, id)).get(id));
}

export async function archiveReward(tx: StoreTransaction, id: string): Promise<void> {
  await holdForChange(tx, id);
  await audit(tx, 'archived', await updateRewardRow(tx, id, { archivedAt: tx.now }));
}

export async function listArchivedRewards(
  tx: StoreTransaction,
  page: PageRange,
): Promise<Page<Reward>> {
  const { items, total } = await listArchivedRows(tx, page);
  return { total, items: items.map((row) => toReward(row)) };
}

/** It comes back paused, so that the owner can look it over. Restoring again changes nothing. */
export async function restoreReward(tx: StoreTransaction, id: string): Promise<void> {
  const restored = await unarchive(tx, id);
  await holdForChange(tx, id);
  if (restored) await audit(tx, 'updated', restored);
}

/** Debits the points now; the redemption then waits at the counter. */
export async function redeemReward(
  tx: StoreTransaction,
  customerId: string,
  rewardId: string,
): Promise<Redemption> {
  const { customer, blocked } = await lockRedeemer(tx, customerId);
  const found = await findReward(tx, rewardId);
  if (!found) throw rewardNotFound();
  refuseElsewhere(tx, found);
  // Only a limit makes customers take turns: the last one must go to exactly one of them.
  const row = found.dailyLimit > 0 ? await requireLocked(tx, rewardId) : found;
  const used = row.dailyLimit > 0 ? (await countRedeemedToday(tx, rewardId)).get(rewardId) : 0;

  const refusal = refusalOf(
    { ...toReward(row, used), alreadyRedeemed: blocked.has(rewardId) },
    customer.balance,
  );
  if (refusal) throw refusal;
  const { pointsRequired: points, isRepeatable } = row;
  return recordRedemption(tx, customer, row, { rewardId, points, isRepeatable, status: 'pending' });
}

function refusalOf(reward: Reward, balance: number): HttpError | undefined {
  const message = redeemRefusal(reward, balance);
  if (!message) return undefined;
  const state = rewardState(reward, balance);
  const refuse = state === 'limitReached' ? forbidden : badRequest;
  return refuse(message, { code: REFUSAL_CODES[state] });
}
