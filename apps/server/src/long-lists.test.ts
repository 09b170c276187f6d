import * as calls from '@regulars/domain/contract';
import { MEMBER_SORTS } from '@regulars/domain/members';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isPostgres, useTestServer } from './testing';
import { useCounters } from './testing/counter';

const server = useTestServer();
const openCounter = useCounters(server);

/** Its rows tie in every order, and some are voided, hidden, merged or erased. */
async function untidyShop() {
  const shop = await openCounter({ initialPoints: 100 });
  const reward = await shop.addReward();
  const visits = [];
  for (const [index, name] of ['Ana', 'Bo', 'Ana', 'Cy', 'Bo', 'Ana', 'Di'].entries()) {
    server.clock.advance((index % 2) * 1000);
    const member = await shop.join(`+1202555011${index}`, { name, smsConsent: index % 3 === 0 });
    const order = await shop.buy(member, 5 + (index % 2));
    visits.push({ member, order, redemption: await shop.redeem(member, reward) });
  }
  const [voided, hidden, kept, merged, erased] = visits;
  const storeId = shop.store.id;
  await shop.owner.call(calls.refundOrder, {
    params: { id: voided.order.orderId },
    body: { reason: 'Mistyped' },
  });
  await shop.owner.call(calls.deleteRedemption, { params: { storeId, id: hidden.redemption.id } });
  await shop.owner.call(calls.mergeMembers, {
    params: { id: kept.member.id },
    body: { sourceId: merged.member.id },
  });
  await shop.owner.call(calls.eraseMember, { params: { id: erased.member.id } });
  return shop;
}

test('every page is that part of the whole list, from whichever end it is read', async () => {
  const { owner, store } = await untidyShop();
  const params = { storeId: store.id };
  const lists = [
    [calls.listOrders, {}, 7],
    [calls.listRedemptions, { params }, 6],
    [calls.listRedemptions, { params, query: { search: 'latte' } }, 6],
    [calls.listTextContacts, {}, 5],
    ...MEMBER_SORTS.map((sort) => [calls.listMembers, { query: { sort } }, 5]),
  ];
  for (const [call, input, total] of lists) {
    const whole = await owner.call(call, input);
    expect(whole, call.path).toHaveLength(total);
    for (let offset = 0; offset <= total + 1; offset++) {
      const { headers, body } = await owner.send(call, input, { page: { limit: 2, offset } });
      expect(
        [headers['x-total-count'], body.map(({ id }) => id)],
        `${call.path} ${JSON.stringify(input)} from ${offset}`,
      ).toEqual([String(total), whole.slice(offset, offset + 2).map(({ id }) => id)]);
    }
  }
});

test.runIf(isPostgres)('a page far from both ends keeps the order of tied members', async () => {
  const { owner, asOwner } = await openCounter();
  const { rows } = await asOwner(({ db, store, now }) =>
    sql`insert into customers (program_id, store_id, name, phone, expiry_clock_started_at, created_at, updated_at)
      select ${store.programId}, ${store.id}, 'Ana', '+1' || (2000000000 + n), ${now}, ${now}, ${now}
      from generate_series(1, 20010) as n returning id`.execute(db),
  );
  const ids = rows
    .map(({ id }) => id)
    .sort()
    .reverse();
  for (const offset of [10_000, 10_005]) {
    const page = await owner.call(
      calls.listMembers,
      { query: { sort: 'points' } },
      { page: { limit: 5, offset } },
    );
    expect(page.map(({ id }) => id)).toEqual(ids.slice(offset, offset + 5));
  }
});
