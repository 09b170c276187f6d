import * as calls from '@regulars/domain/contract';
import { describe, expect, test } from 'vitest';
import { DAY, SECOND } from '../../../platform/clock';
import { useTestServer } from '../../../testing';
import { PHONES, useCounters } from '../../../testing/counter';

const server = useTestServer();
const openCounter = useCounters(server);
const pass = (span) => server.travelTo(new Date(server.clock.now().getTime() + span));

async function withPendingReward() {
  const shop = await openCounter();
  const ann = await shop.join(PHONES.a);
  await shop.buy(ann, 200);
  const reward = await shop.addReward();
  const redemption = await shop.redeem(ann, reward);
  return {
    ...shop,
    ann,
    reward,
    redemption,
    params: { storeId: shop.store.id, id: redemption.id },
  };
}

const CHANGED = { status: 409, body: { code: 'status_changed' } };

test('an edit of a pending reward that was declined meanwhile takes no points', async () => {
  const { owner, cashier, params, redemption, setStatus, balance, ann } = await withPendingReward();
  await setStatus(redemption, 'cancelled', cashier);
  const body = { status: 'completed', expectedStatus: 'pending' };
  expect(await owner.send(calls.updateRedemption, { params, body })).toMatchObject(CHANGED);
  expect(await balance(ann)).toBe(200);
});

test('a deletion of a pending reward that was confirmed meanwhile deletes nothing', async () => {
  const { owner, cashier, params, redemption, setStatus } = await withPendingReward();
  await setStatus(redemption, 'completed', cashier);
  expect(
    await owner.send(calls.deleteRedemption, { params, query: { expectedStatus: 'pending' } }),
  ).toMatchObject(CHANGED);
  expect(await owner.call(calls.listRedemptions, { params })).toHaveLength(1);
});

describe("a cashier's undo", () => {
  test.each(['completed', 'cancelled'])(
    'takes back their own "%s" for a minute',
    async (status) => {
      const { cashier, redemption, setStatus, balance, ann } = await withPendingReward();
      await setStatus(redemption, status, cashier);
      await pass(59 * SECOND);
      expect((await setStatus(redemption, 'pending', cashier)).status).toBe(200);
      expect(await balance(ann)).toBe(150);

      await setStatus(redemption, status, cashier);
      await pass(60 * SECOND);
      expect((await setStatus(redemption, 'pending', cashier)).status).toBe(403);
    },
  );

  test("does not reach anyone else's decision", async () => {
    const { cashier, redemption, setStatus } = await withPendingReward();
    await setStatus(redemption, 'completed', cashier);
    await setStatus(redemption, 'cancelled');
    expect((await setStatus(redemption, 'pending', cashier)).status).toBe(403);
  });
});

test('each card counts what its filter lists, and the points are those of the statement', async () => {
  const shop = await withPendingReward();
  const { owner, params, ann, setStatus } = shop;
  await setStatus(shop.redemption, 'completed');
  await shop.takePromotion(ann, await shop.addPromotion());
  await pass(DAY);
  await setStatus(await shop.redeem(ann, shop.reward), 'completed');
  const deleted = await shop.redeem(ann, await shop.addReward());
  await setStatus(deleted, 'completed');
  await owner.call(calls.deleteRedemption, { params: { ...params, id: deleted.id } });

  const { rewardRedemptions } = await owner.call(calls.getRedemptionStats, { params });
  const listed = await owner.call(calls.listRedemptions, {
    params,
    query: { status: 'completed', scope: 'rewards' },
  });
  expect([rewardRedemptions.completedRedemptions, listed.length]).toEqual([2, 2]);
  expect(rewardRedemptions.totalPointsRedeemed).toBe(150);
  expect(Object.values((await owner.call(calls.listStatements))[0].lines)).toContain(-150);
});

test('archived offers can be listed and brought back, paused', async () => {
  const { owner, store, reward, addPromotion } = await withPendingReward();
  const ofReward = { params: { storeId: store.id, id: reward.id } };
  const ofPromotion = { params: { id: (await addPromotion()).id } };

  for (const [name, input] of [
    ['Reward', ofReward],
    ['Promotion', ofPromotion],
  ]) {
    const { id } = input.params;
    await owner.call(calls[`archive${name}`], input);
    expect(await owner.call(calls[`listArchived${name}s`], input)).toMatchObject([{ id }]);
    await owner.call(calls[`restore${name}`], input);
    await owner.call(calls[`restore${name}`], input);
    expect(await owner.call(calls[`list${name}s`], input)).toMatchObject([{ id, isActive: false }]);
    expect(await owner.call(calls[`listArchived${name}s`], input)).toEqual([]);
  }
});
