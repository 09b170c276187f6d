import * as calls from '@regulars/domain/contract';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../platform/clock';
import { PHONES, useCounters } from '../../testing/counter';
import { useConnectedServer } from '../../testing/outside-services';

const { server, clover, pass } = await useConnectedServer();
const open = useCounters(server);
const now = () => server.clock.now();
const settingsOf = ({ token, id }) => ({
  orderingSystem: 'clover',
  cloverApiKey: token,
  cloverMerchantId: id,
});

async function connectedShop(fields) {
  const merchant = clover.addMerchant();
  const shop = await open({ ...settingsOf(merchant), ...fields });
  const ana = await shop.join(PHONES.a);
  return {
    ...shop,
    merchant,
    sell: (cents) => merchant.sell({ cents, at: now(), phones: [PHONES.a] }),
    points: () => shop.balance(ana),
    award: (more) =>
      shop.cashier.send(calls.awardPoints, { body: { phone: PHONES.a, amount: 20, ...more } }),
    edit: async (body) =>
      (await server.admin()).send(calls.updateStore, { params: { id: shop.store.id }, body }),
  };
}

describe('what a sale is worth', () => {
  test('a gift card earns when it is spent, not when it is bought', async () => {
    const { sell, points } = await connectedShop();
    sell(2500).lineItems = [{ price: 2500, isRevenue: false }];
    await pass(MINUTE);
    expect(await points()).toBe(0);
    sell(2500);
    await pass(MINUTE);
    await pass(MINUTE);
    expect(await points()).toBe(25);
  });

  test('a service charge earns nothing, and a bill one cent short still earns', async () => {
    const { sell, points } = await connectedShop();
    sell(2400).payments[0].serviceCharge = { amount: 400 };
    Object.assign(sell(440), { total: 441, paymentState: 'PARTIALLY_PAID' });
    await pass(MINUTE);
    expect(await points()).toBe(24);
  });
});

test('a key that cannot read customers is named by the test, and holds up no sale', async () => {
  const { merchant, sell, owner, cashier } = await connectedShop();
  merchant.forbidden.add('customers').add('refunds');
  expect(await owner.call(calls.testConnection, { params: { service: 'clover' } })).toMatchObject({
    state: 'failing',
    lastError: { message: expect.stringContaining('read customers or refunds') },
  });
  sell(500);
  sell(700);
  await pass(MINUTE);
  expect(await cashier.call(calls.listUnlinkedSales)).toHaveLength(2);
});

describe('a mistyped merchant ID', () => {
  test('loses no sale once it is corrected', async () => {
    const { merchant, sell, edit, points } = await connectedShop({ cloverMerchantId: 'MISTYPED' });
    await pass(MINUTE);
    sell(2000);
    await pass(3 * HOUR);
    await edit({ cloverMerchantId: merchant.id });
    await pass(MINUTE);
    expect(await points()).toBe(20);
  });

  test('in a store that was working loses no refund either', async () => {
    const { merchant, sell, edit, points } = await connectedShop();
    const order = sell(2000);
    await pass(MINUTE);
    await edit({ cloverMerchantId: 'MISTYPED' });
    await pass(MINUTE);
    merchant.refund(order, 2000, now());
    sell(700);
    await pass(3 * HOUR);
    await edit({ cloverMerchantId: merchant.id });
    await pass(MINUTE);
    expect(await points()).toBe(7);
  });
});

test('sales are read again once a clock that was ahead is put right', async () => {
  const { sell, points } = await connectedShop();
  await pass(0);
  await pass(8 * HOUR);
  await pass(MINUTE - 8 * HOUR);
  sell(900);
  await pass(MINUTE);
  expect(await points()).toBe(9);
});

describe('one sale pays once', () => {
  test("an award by hand after Clover's own is refused, also when it arrives late, unless it is another sale", async () => {
    const { sell, award, points } = await connectedShop();
    const occurredAt = now().toISOString();
    sell(2000);
    await pass(MINUTE);
    const REPEAT = { status: 409, body: { code: 'sale_already_awarded' } };
    expect(await award()).toMatchObject(REPEAT);
    await pass(3 * HOUR);
    expect(await award({ occurredAt })).toMatchObject(REPEAT);
    expect(await points()).toBe(20);
    await award({ occurredAt, isSeparateSale: true });
    expect(await points()).toBe(40);
  });

  test('a merchant ID belongs to one store, and of two that already share it only the older earns', async () => {
    const first = await connectedShop();
    await pass(MINUTE);
    const second = await connectedShop();
    expect(await second.edit(settingsOf(first.merchant))).toMatchObject({
      status: 409,
      body: { field: 'cloverMerchantId' },
    });

    const { cloverMerchantId, cloverApiKeyEncrypted } = first.store;
    await server.services.database.unscoped
      .updateTable('stores')
      .set({ cloverMerchantId, cloverApiKeyEncrypted })
      .execute();
    first.sell(1000);
    await pass(MINUTE);
    expect([await first.points(), await second.points()]).toEqual([10, 0]);
    expect((await second.owner.call(calls.listConnections))[0].lastError.message).toContain(
      'Another store',
    );
  });
});
