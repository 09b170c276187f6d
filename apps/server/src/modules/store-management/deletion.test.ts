import * as calls from '@regulars/domain/contract';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { contractCalls } from '../../platform/http/contract-calls';
import { PASSWORD, useTestServer } from '../../testing';
import { exampleFor } from '../../testing/examples';
import { withStandIns } from '../../testing/stand-ins';
import { createWorld } from '../../testing/world';

const server = useTestServer(withStandIns());

afterEach(() => vi.restoreAllMocks());

const membersCsv = (count: number) =>
  ['phone,points', ...Array.from({ length: count }, (_, i) => `${3015550000 + i},5`)].join('\n');

async function rowsIn(table: 'customers' | 'ledgerEntries' | 'textMessages', storeId: string) {
  const { unscoped } = server.services.database;
  return (await unscoped.selectFrom(table).select('id').where('storeId', '=', storeId).execute())
    .length;
}

test('a large store is gone at once, and a job removes the rest of its rows', async () => {
  const [doomed, other] = [await createWorld(server), await createWorld(server)];
  const { admin, owner, store } = doomed;
  const params = { id: store.id };
  const groupId = await doomed.idOf('group');
  await server.travelTo('2026-06-15T20:00:00Z');
  await owner.call(calls.importMembers, { body: membersCsv(700) });
  await server.travelTo('2026-06-15T21:00:00Z');
  const latest = { phone: '2025550109', name: 'Lee', storeSubdomain: store.subdomain };
  await doomed.kiosk.call(calls.registerCustomer, { body: { ...latest, smsConsent: true } });
  await owner.call(calls.sendCampaign, { body: { recipients: 'all', message: 'Hello' } });

  await admin.call(calls.deleteStore, { params });
  expect(await rowsIn('customers', store.id)).toBe(202);
  expect(await rowsIn('textMessages', store.id)).toBe(0);

  expect((await owner.send(calls.getMe)).status).toBe(401);
  expect(await admin.call(calls.listStores)).toMatchObject([{ id: other.store.id }]);
  expect(await admin.call(calls.listGroups)).toMatchObject([{ id: groupId, stores: [] }]);
  for (const call of [
    calls.getStore,
    calls.getStorePosition,
    calls.getDeletionImpact,
    calls.deleteStore,
  ]) {
    expect((await admin.send(call, { params })).status, call.path).toBe(404);
  }
  const reopened = await admin.send(calls.setStoreStatus, { params, body: { isActive: true } });
  expect(reopened.status).toBe(404);
  const account = { name: 'Olive', email: owner.email, password: PASSWORD };
  const joined = await admin.send(calls.createOwner, { body: { ...account, storeId: store.id } });
  expect(joined.status).toBe(404);

  const successor = await server.createShop({ subdomain: store.subdomain });
  await admin.call(calls.createOwner, { body: { ...account, storeId: successor.store.id } });

  await server.runJobs();
  const stores = await server.services.database.unscoped
    .selectFrom('stores')
    .select('id')
    .execute();
  expect(stores).not.toContainEqual(params);
  expect(await rowsIn('ledgerEntries', store.id)).toBe(0);
  expect(await rowsIn('customers', other.store.id)).toBe(1);
});

describe('a store that is deleted after the session was checked', () => {
  /** Deletes it just before the call's transaction number `before`. */
  function deleteDuringCall(
    storeId: string,
    before = 1,
    remove: () => Promise<unknown> = () =>
      server.services.database.unscoped.deleteFrom('stores').where('id', '=', storeId).execute(),
  ) {
    const { database } = server.services;
    const inStore = database.inStore.bind(database);
    let count = 0;
    vi.spyOn(database, 'inStore').mockImplementation(async (...args) => {
      count += 1;
      if (count === before) await remove();
      return inStore(...args);
    });
  }

  const storeCalls = contractCalls.filter(
    ([, { callers, produces }]) =>
      callers !== 'anyone' && !callers.includes('admin') && produces !== 'text/event-stream',
  );

  test.for(storeCalls)('%s is answered from what was left, or with 401', async ([, call]) => {
    const world = await createWorld(server);
    const input = await exampleFor(call, world);
    deleteDuringCall(world.store.id);

    const caller = call.callers.includes('owner') ? world.owner : world[call.callers[0]];
    const { status } = await caller.send(call, input, { idempotencyKey: 'k1' });
    expect([call.status ?? 200, 401]).toContain(status);
  });

  test('stops an import between its batches', async () => {
    const { owner, store } = await server.createShop();
    const { unscoped } = server.services.database;
    // As a large store is left until its job has run.
    const marked = unscoped.updateTable('stores').set({ deletedAt: server.clock.now() });
    deleteDuringCall(store.id, 3, () => marked.where('id', '=', store.id).execute());
    const { body } = await owner.send(calls.importMembers, { body: membersCsv(700) });
    expect(body).toMatchObject({ statusCode: 401, message: 'Unauthorized' });
  });

  test('breaks off an export instead of ending it early', async () => {
    const { owner, store } = await createWorld(server);
    deleteDuringCall(store.id, 3);
    await expect(owner.call(calls.exportMembers)).rejects.toThrow();
  });

  test('drops its job instead of retrying it', async () => {
    const world = await createWorld(server);
    await world.idOf('campaign');
    const { unscoped } = server.services.database;
    // As the scheduler leaves it: owned by the platform, so no cascade reaches it.
    await unscoped.updateTable('jobs').set({ storeId: null }).execute();

    await world.admin.call(calls.deleteStore, { params: world.store });
    await server.runJobs();
    const jobs = unscoped.selectFrom('jobs').select('name').where('key', '=', world.store.id);
    expect(await jobs.execute()).toEqual([]);
  });
});
