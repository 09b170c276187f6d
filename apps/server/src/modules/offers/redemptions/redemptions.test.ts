import * as calls from '@regulars/domain/contract';
import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import { describe, expect, test } from 'vitest';
import { isPostgres, useTestServer } from '../../../testing';
import { PHONES, useCounters } from '../../../testing/counter';

const server = useTestServer();
const openCounter = useCounters(server);

const BEFORE_MIDNIGHT = '2026-06-16T06:59:59Z';
const MIDNIGHT = '2026-06-16T07:00:00Z';

async function withLatte(points, reward = {}) {
  const counter = await openCounter();
  const { store, owner, kiosk } = counter;
  const params = { storeId: store.id };
  const a = await counter.join(PHONES.a);
  await counter.buy(a, points);
  const latte = await counter.addReward(reward);
  return {
    ...counter,
    a,
    latte,
    params,
    wall: (query = {}) => owner.call(calls.listRedemptions, { params, query }),
    edit: (body) => owner.send(calls.updateReward, { params: { ...params, id: latte.id }, body }),
    remove: ({ id }) => owner.send(calls.deleteRedemption, { params: { ...params, id } }),
    offers: () =>
      kiosk.call(calls.listCustomerRewards, { params: { ...params, customerId: a.id } }),
  };
}

describe('redeeming a reward', () => {
  test('debits at once, reaches the wall, and keeps its name and cost', async () => {
    const { a, latte, redeem, edit, wall, balance, setStatus, kiosk, at } = await withLatte(62.5);
    const redemption = await redeem(a, latte);
    expect(await balance(a)).toBe(12);
    await edit({ name: 'Mocha', pointsRequired: 80 });

    expect(await wall()).toEqual([redemption]);
    expect(redemption).toMatchObject({
      pointsUsed: 50,
      customer: { name: 'Ana Ruiz', phoneNumber: PHONES.a },
      reward: { name: 'Latte', rewardType: 'FREE_ITEM' },
    });
    await setStatus(redemption, 'cancelled');
    const query = at(PHONES.a);
    expect(await kiosk.call(calls.listCustomerRedemptions, { query })).toMatchObject([
      { type: 'reward', name: 'Latte', pointsUsed: 50, status: 'cancelled' },
    ]);
    expect(await kiosk.call(calls.listCustomerPoints, { query })).toMatchObject([
      { kind: 'reversal', points: 50, rewardName: 'Latte' },
      { kind: 'redemption', points: -50, rewardName: 'Latte' },
      { kind: 'purchase', points: 62, amount: 62.5 },
    ]);
  });

  test('is refused with the reason that the kiosk shows', async () => {
    const { a, latte, ask, buy, edit, redeem, owner, params } = await withLatte(49);
    const refusal = async () => (await ask(a, latte)).body.message;
    expect(await refusal()).toBe('Insufficient points. You need 50 points but only have 49.');
    await buy(a, 1);
    await redeem(a, latte);
    expect(await refusal()).toBe(
      'You have already redeemed this reward or have a pending redemption.',
    );
    await edit({ isActive: false });
    expect(await refusal()).toBe('This reward is not available right now.');
    await owner.call(calls.archiveReward, { params: { ...params, id: latte.id } });
    expect(await refusal()).toBe('Reward not found');
    expect(await owner.call(calls.listRewards, { params })).toEqual([]);
  });

  test('is not repeated through the id of an account that was merged away', async () => {
    const { a, latte, join, ask, redeem, owner, balance } = await withLatte(100);
    const b = await join(PHONES.b);
    await redeem(a, latte);
    await owner.call(calls.mergeMembers, { params: { id: a.id }, body: { sourceId: b.id } });
    expect(await ask(b, latte)).toMatchObject({ status: 400, body: { code: 'already_redeemed' } });
    expect(await balance(a)).toBe(50);
  });

  test('is limited by the store’s day, without the cancelled ones', async () => {
    const counter = await withLatte(50, { limit: 1 });
    const { a, latte, join, buy, ask, redeem, setStatus, remove, offers } = counter;
    const b = await join(PHONES.b);
    await buy(b, 100);
    await setStatus(await redeem(b, latte), 'cancelled');
    const his = await redeem(b, latte);
    await setStatus(his, 'completed');
    await remove(his);

    await server.travelTo(BEFORE_MIDNIGHT);
    expect(await offers()).toMatchObject([{ limit: 1, used: 1, isExceeded: true }]);
    expect(await ask(a, latte)).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining('daily redemption limit') },
    });
    await server.travelTo(MIDNIGHT);
    expect((await ask(a, latte)).status).toBe(200);
  });

  test.runIf(isPostgres)('gives the last one to one of those who ask at once', async () => {
    const { a, latte, join, buy, ask, balance } = await withLatte(50, { limit: 1 });
    const others = [await join(PHONES.b), await join(PHONES.c)];
    await Promise.all(others.map((customer) => buy(customer, 50)));
    const outcomes = await Promise.all(
      [a, ...others].map(
        async (each) => `${(await ask(each, latte)).status} ${await balance(each)}`,
      ),
    );
    expect(outcomes.sort()).toEqual(['200 0', '403 50', '403 50']);
  });

  test.runIf(isPostgres)('cannot spend the same points twice', async () => {
    const { a, latte, addReward, ask, balance } = await withLatte(50);
    const rewards = [latte, await addReward({ name: 'Scone' }), await addReward({ name: 'Tea' })];
    const replies = await Promise.all(rewards.map((reward) => ask(a, reward)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    expect(await balance(a)).toBe(0);
  });
});

describe('a change of status', () => {
  test('moves points only into and out of cancelled', async () => {
    const { a, latte, redeem, setStatus, balance } = await withLatte(70);
    const redemption = await redeem(a, latte);
    for (const status of REDEMPTION_STATUSES.flatMap((from) =>
      REDEMPTION_STATUSES.flatMap((to) => [from, to]),
    )) {
      expect((await setStatus(redemption, status)).body).toMatchObject({ status });
      expect(await balance(a)).toBe(status === 'cancelled' ? 70 : 20);
    }
  });

  test('out of cancelled fails once the points are spent', async () => {
    const { a, latte, redeem, setStatus, wall } = await withLatte(70);
    const first = await redeem(a, latte);
    await setStatus(first, 'cancelled');
    await redeem(a, latte);
    expect((await setStatus(first, 'completed')).body).toMatchObject({
      code: 'insufficient_points',
    });
    expect(await wall()).toMatchObject([{ status: 'pending' }, { status: 'cancelled' }]);
  });

  test('by a cashier only confirms or declines what is pending', async () => {
    const { a, latte, redeem, setStatus, cashier } = await withLatte(50);
    const redemption = await redeem(a, latte);
    expect((await setStatus(redemption, 'redeemed', cashier)).status).toBe(403);
    expect((await setStatus(redemption, 'completed', cashier)).status).toBe(200);
    expect((await setStatus(redemption, 'cancelled', cashier)).status).toBe(403);
  });

  test('keeps the order id unless it gives another', async () => {
    const { a, latte, redeem, owner, params } = await withLatte(50);
    const { id } = await redeem(a, latte);
    const set = (body) => owner.call(calls.updateRedemption, { params: { ...params, id }, body });
    await set({ status: 'completed', orderId: 'R-17' });
    expect(await set({ status: 'redeemed' })).toMatchObject({ orderId: 'R-17' });
    expect(await set({ status: 'redeemed', orderId: '' })).toMatchObject({ orderId: null });
  });

  test.runIf(isPostgres)('returns the points once when several cancel at once', async () => {
    const { a, latte, redeem, setStatus, remove, balance } = await withLatte(50);
    const redemption = await redeem(a, latte);
    const cancel = () => setStatus(redemption, 'cancelled');
    await Promise.all([cancel(), remove(redemption), cancel(), cancel()]);
    expect(await balance(a)).toBe(50);
  });
});

describe('settling', () => {
  test('frees a repeatable reward at the store’s first midnight after it was completed', async () => {
    const { a, latte, redeem, setStatus, offers, wall } = await withLatte(100);
    const redemption = await redeem(a, latte);
    await setStatus(redemption, 'completed');
    await server.travelTo(BEFORE_MIDNIGHT);
    expect(await offers()).toMatchObject([{ alreadyRedeemed: true }]);
    await server.travelTo(MIDNIGHT);
    expect(await offers()).toMatchObject([{ alreadyRedeemed: false }]);
    expect(await wall({ status: 'redeemed' })).toMatchObject([{ status: 'redeemed' }]);

    await setStatus(redemption, 'completed');
    expect(await offers()).toMatchObject([{ alreadyRedeemed: true }]);
  });

  test('leaves a pending one, and a once-only reward’s, as they are', async () => {
    const { a, latte, addReward, redeem, setStatus, wall } = await withLatte(100);
    await redeem(a, latte);
    await setStatus(await redeem(a, await addReward({ repeatable: false })), 'completed');
    await server.travelTo('2026-09-01T00:00:00Z');
    expect(await wall()).toMatchObject([{ status: 'completed' }, { status: 'pending' }]);
  });

  test('follows the owner’s switch, without undoing what has settled', async () => {
    const { a, latte, redeem, setStatus, edit, wall } = await withLatte(100);
    await setStatus(await redeem(a, latte), 'completed');
    await server.travelTo(MIDNIGHT);
    await setStatus(await redeem(a, latte), 'completed');
    await edit({ repeatable: false });
    await server.travelTo('2026-06-20T00:00:00Z');
    expect(await wall()).toMatchObject([{ status: 'completed' }, { status: 'redeemed' }]);
    await edit({ repeatable: true });
    expect(await wall()).toMatchObject([{ status: 'redeemed' }, { status: 'redeemed' }]);
  });
});

describe('deleting', () => {
  test('a pending one returns its points, once', async () => {
    const { a, latte, redeem, remove, balance, wall } = await withLatte(70);
    const redemption = await redeem(a, latte);
    expect(await balance(a)).toBe(20);
    await remove(redemption);
    expect((await remove(redemption)).status).toBe(404);
    expect(await balance(a)).toBe(70);
    expect(await wall()).toEqual([]);
  });

  test('a handed-over one returns nothing, and it blocks no more', async () => {
    const { a, latte, redeem, remove, setStatus, balance } = await withLatte(100);
    const redemption = await redeem(a, latte);
    await setStatus(redemption, 'completed');
    await remove(redemption);
    await redeem(a, latte);
    expect(await balance(a)).toBe(0);
  });
});

describe('promotions', () => {
  test('run from the start of their first day to the end of their last', async () => {
    const { join, addPromotion, takePromotion } = await openCounter();
    const [a, b] = [await join(PHONES.a), await join(PHONES.b)];
    const offer = await addPromotion({ startDate: '2026-06-16', endDate: '2026-06-30' });
    await server.travelTo(BEFORE_MIDNIGHT);
    expect((await takePromotion(a, offer)).status).toBe(400);
    await server.travelTo('2026-07-01T06:59:00Z');
    expect((await takePromotion(a, offer)).body).toMatchObject({
      status: 'completed',
      pointsUsed: 0,
    });
    await server.travelTo('2026-07-01T07:00:00Z');
    expect((await takePromotion(b, offer)).body.message).toBe('This promotion has ended.');
  });

  test('are redeemed once, and then can only be deleted', async () => {
    const { a, addPromotion, takePromotion, setStatus, remove, wall, kiosk, owner, params } =
      await withLatte(1);
    const offer = await addPromotion();
    const replies = await Promise.all([takePromotion(a, offer), takePromotion(a, offer)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    await server.travelTo(MIDNIGHT);
    const offers = () =>
      kiosk.call(calls.listCustomerPromotions, { params, query: { customerId: a.id } });
    expect(await offers()).toMatchObject([{ alreadyRedeemed: true }]);
    expect(await owner.call(calls.listPromotions)).toMatchObject([{ redemptionCount: 1 }]);

    const [redemption] = await wall();
    expect((await setStatus(redemption, 'cancelled')).status).toBe(400);
    expect((await remove(redemption)).status).toBe(404);
    await owner.call(calls.deletePromotionRedemption, { params: { id: redemption.id } });
    expect(await offers()).toMatchObject([{ alreadyRedeemed: false }]);
  });

  test('leave the kiosk when paused, and every list when archived', async () => {
    const { a, addPromotion, takePromotion, owner, kiosk, params } = await withLatte(1);
    const { id } = await addPromotion();
    await owner.call(calls.updatePromotion, { params: { id }, body: { isActive: false } });
    expect(await kiosk.call(calls.listCustomerPromotions, { params })).toEqual([]);
    expect((await takePromotion(a, { id })).status).toBe(400);
    expect(await owner.call(calls.listPromotions)).toMatchObject([{ promotionValue: 2 }]);
    await owner.call(calls.archivePromotion, { params: { id } });
    expect(await owner.call(calls.listPromotions)).toEqual([]);
  });
});

test('an edit is checked against the fields that it leaves alone', async () => {
  const { edit, addPromotion, owner } = await withLatte(1, {
    rewardType: 'FIXED_DISCOUNT',
    rewardValue: '150.50',
  });
  expect((await edit({ rewardType: 'PERCENTAGE_DISCOUNT' })).body.field).toBe('rewardValue');
  expect((await edit({ limit: 3 })).body).toMatchObject({ rewardValue: '150.5', limit: 3 });
  const { id } = await addPromotion();
  const body = { endDate: '2026-05-31' };
  expect((await owner.send(calls.updatePromotion, { params: { id }, body })).body.field).toBe(
    'endDate',
  );
});

test('the list filters, searches and counts both kinds', async () => {
  const counter = await withLatte(100);
  const { a, latte, join, buy, redeem, setStatus, addPromotion, takePromotion, owner, params } =
    counter;
  const b = await join(PHONES.b, { name: 'Ben Cole' });
  await buy(b, 100);
  await setStatus(await redeem(a, latte), 'completed');
  await server.travelTo(MIDNIGHT);
  await setStatus(await redeem(b, latte), 'cancelled');
  await redeem(b, latte);
  await takePromotion(a, await addPromotion());

  async function statuses(query) {
    const { body, headers } = await owner.send(calls.listRedemptions, { params, query });
    expect(headers['x-total-count']).toBe(String(body.length));
    return body.map(({ status }) => status);
  }
  expect(await statuses({})).toEqual(['completed', 'pending', 'cancelled', 'redeemed']);
  for (const status of REDEMPTION_STATUSES) expect(await statuses({ status })).toEqual([status]);
  expect(await statuses({ search: 'cole' })).toEqual(['pending', 'cancelled']);
  expect(await statuses({ search: '555-0101' })).toEqual(['completed', 'redeemed']);
  expect(await statuses({ search: 'double' })).toEqual(['completed']);
  expect(await statuses({ search: '%' })).toEqual([]);
  expect(await statuses({ to: '2026-06-15' })).toEqual(['redeemed']);
  expect(await statuses({ from: '2026-06-16' })).toHaveLength(3);
  expect(await owner.call(calls.getRedemptionStats, { params })).toEqual({
    rewardRedemptions: {
      totalRedemptions: 3,
      pendingRedemptions: 1,
      completedRedemptions: 1,
      cancelledRedemptions: 1,
      totalPointsRedeemed: 100,
    },
    promotionRedemptions: { totalRedemptions: 1 },
  });
});
