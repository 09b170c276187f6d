import * as calls from '@regulars/domain/contract';
import { summarizePlatform } from '@regulars/domain/oversight';
import { expect, test } from 'vitest';
import { useTestServer } from '../../testing';

const server = useTestServer();

test('the overview agrees with the whole lists', async () => {
  const admin = await server.admin();
  for (let index = 0; index < 7; index++) {
    server.clock.advance(1000);
    await server.createShop({ name: `Cafe ${index}`, isActive: index % 3 !== 0 });
  }
  const overview = await admin.call(calls.getPlatformOverview);

  expect(overview).toMatchObject({
    stores: { total: 7, active: 4 },
    owners: { total: 7, active: 4 },
  });
  expect(overview).toEqual(
    summarizePlatform(await admin.call(calls.listStores), await admin.call(calls.listOwners)),
  );
});

test('the audit log says who did what and when, by topic, and outlives its actor', async () => {
  const [actor, reader] = [await server.admin(), await server.admin()];
  const { store, owner } = await server.createShop({ name: 'Nori House' });
  server.clock.advance(60_000);
  await actor.call(calls.updateStore, { params: store, body: { smsLimit: 0 } });
  await actor.call(calls.getStore, { params: store });
  await actor.call(calls.resetOwnerPassword, {
    params: owner,
    body: { password: 'a new password' },
  });
  await actor.call(calls.createGroup, { body: { name: 'Sushi', storeIds: [store.id] } });
  await reader.call(calls.deleteAdmin, { params: actor });
  const newest = async (query: object) => (await reader.call(calls.listAuditLog, { query }))[0];

  expect(await newest({ topic: 'stores' })).toMatchObject({
    action: 'store.updated',
    actorName: actor.name,
    actorRole: 'admin',
    targetLabel: 'Nori House',
    details: { smsLimit: { from: 1000, to: 0 } },
    createdAt: server.clock.now().toISOString(),
  });
  expect(await newest({ topic: 'keys' })).toMatchObject({ action: 'store.keys_viewed' });
  expect(await newest({ topic: 'owners' })).toMatchObject({ action: 'owner.password_reset' });
  expect(await newest({ topic: 'groups' })).toMatchObject({ action: 'group.created' });
  expect(await newest({ topic: 'admins' })).toMatchObject({ action: 'admin.removed' });
  expect(await newest({ search: 'nori' })).toMatchObject({ action: 'owner.password_reset' });
  expect(await newest({ search: 'nori', topic: 'keys' })).toMatchObject({
    action: 'store.keys_viewed',
  });
});

test("what a store's staff do is listed with the store's name", async () => {
  const { store, owner } = await server.createShop({ name: 'Wild Fern' });
  await owner.call(calls.createReward, {
    params: { storeId: store.id },
    body: { name: 'Tulips', pointsRequired: 50 },
  });

  expect(
    await (await server.admin()).call(calls.listAuditLog, { query: { topic: 'in-store' } }),
  ).toMatchObject([
    {
      action: 'reward.created',
      actorName: owner.name,
      storeName: 'Wild Fern',
      targetLabel: 'Tulips',
    },
  ]);
});
