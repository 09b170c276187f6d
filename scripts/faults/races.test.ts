import { HttpError } from '@regulars/api-client';
import * as calls from '@regulars/domain/contract';
import type { Customer } from '@regulars/domain/customers';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createShop, type Shop } from '../../apps/portal/e2e/support/shop';
import { postgres, regulars, serve } from './support';

const ROUNDS = 40;
const MEMBERS = 6;
const CALLS_PER_ROUND = 24;

interface Circle {
  members: Customer[];
  orderIds: string[];
}

/** A few members who referred each other, each with a sale, a reward waiting and a checkout. */
async function createCircle(shop: Shop, round: number, rewardId: string): Promise<Circle> {
  const { api, store } = shop;
  const storeSubdomain = store.subdomain;
  const circle: Circle = { members: [], orderIds: [] };
  for (let index = 0; index < MEMBERS; index++) {
    const phone = `202555${String(round * MEMBERS + index).padStart(4, '0')}`;
    const referralCode = circle.members[index >> 1]?.referralCode;
    const { customer } = await api.call(calls.registerCustomer, {
      body: { name: 'Regular', phone, storeSubdomain, referralCode },
    });
    const { orderId } = await api.call(calls.awardPoints, { body: { phone, amount: 3 } });
    if (index % 2) {
      await api.call(calls.redeemReward, {
        body: { customerId: customer.id, rewardId, storeSubdomain },
      });
    }
    await api.call(calls.checkOut, { body: { phone, storeSubdomain } });
    circle.members.push(customer);
    circle.orderIds.push(orderId ?? '');
  }
  return circle;
}

/** The same series on every run, though the order in which the calls arrive is the machine's. */
function seededPicker(): <T>(items: readonly T[]) => T {
  let seed = 1;
  return <T>(items: readonly T[]) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return items[seed % items.length] as T;
  };
}

test(`${ROUNDS * CALLS_PER_ROUND} racing calls never deadlock or fail`, async () => {
  const { cluster, settings } = await postgres();
  const server = await serve(settings);
  const shop = await createShop(server.url, {
    initialPoints: 50,
    isReferralEnabled: true,
    referralPoints: 10,
    purchaseReferralPercentage: 50,
  });
  const { api, store } = shop;
  const [storeId, storeSubdomain] = [store.id, store.subdomain];
  const { id: rewardId } = await shop.addReward({ name: 'Latte', pointsRequired: 5, limit: 9999 });
  const pick = seededPicker();
  const failures: string[] = [];
  let successes = 0;

  for (let round = 0; round < ROUNDS; round++) {
    const { members, orderIds } = await createCircle(shop, round, rewardId);
    const { items: redemptions } = await api.page(
      calls.listRedemptions,
      { params: { storeId } },
      { limit: MEMBERS / 2, offset: 0 },
    );
    const id = () => pick(members).id;
    const atKiosk = () => ({ phone: pick(members).phoneNumber, storeSubdomain });
    const redemption = () => ({ storeId, id: pick(redemptions).id });
    const award = () => api.call(calls.awardPoints, { body: { customerId: id(), amount: 4 } });
    const merge = () =>
      api.call(calls.mergeMembers, { params: { id: id() }, body: { sourceId: id() } });
    const refund = () =>
      api.call(calls.refundOrder, {
        params: { id: pick(orderIds) },
        body: { amount: 1, reason: 'Cold' },
      });
    const actions = [
      ...[award, award, award, merge, merge, refund, refund],
      () => api.call(calls.checkIn, { body: atKiosk() }),
      () => api.call(calls.checkOut, { body: atKiosk() }),
      () => api.call(calls.redeemReward, { body: { customerId: id(), rewardId, storeSubdomain } }),
      () =>
        api.call(calls.registerCustomer, {
          body: { ...atKiosk(), name: 'Again', referralCode: pick(members).referralCode },
        }),
      () =>
        api.call(calls.updateRedemption, {
          params: redemption(),
          body: { status: pick(['cancelled', 'pending', 'completed'] as const) },
        }),
      () => api.call(calls.deleteRedemption, { params: redemption() }),
      () =>
        api.call(calls.adjustPoints, { params: { id: id() }, body: { points: 2, reason: 'Gift' } }),
      () =>
        api.call(calls.updateMember, { params: { id: id() }, body: { phone: atKiosk().phone } }),
      () => api.call(calls.eraseMember, { params: { id: id() } }),
    ];

    const outcomes = await Promise.allSettled(
      Array.from({ length: CALLS_PER_ROUND }, () => pick<() => Promise<unknown>>(actions)()),
    );
    for (const outcome of outcomes) {
      if (outcome.status === 'fulfilled') successes++;
      else if (!(outcome.reason instanceof HttpError && outcome.reason.status < 500)) {
        failures.push(String(outcome.reason));
      }
    }
  }

  const log = await readFile(path.join(cluster.folder, 'server.log'), 'utf8');
  expect(log.match(/deadlock detected[^]*?CONTEXT.*/g) ?? []).toEqual([]);
  expect(failures).toEqual([]);
  expect(successes).toBeGreaterThan((ROUNDS * CALLS_PER_ROUND) / 3);
  expect(await regulars(server.env, 'verify')).toContain('Every balance equals its ledger');
});
