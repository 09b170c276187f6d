import * as calls from '@regulars/domain/contract';
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useTestServer } from '../../../testing';

const server = useTestServer();

async function setUp() {
  const admin = await server.admin();
  const { store: bagels } = await server.createShop({ name: 'bagels' });
  const { store: coffee, owner } = await server.createShop({ name: 'Coffee' });
  const name = randomUUID();
  const group = await admin.call(calls.createGroup, {
    body: { name, storeIds: [coffee.id, bagels.id, coffee.id] },
  });
  const find = (search: string = name) => admin.call(calls.listGroups, { query: { search } });
  return { admin, bagels, coffee, owner, find, params: { id: group?.id ?? '' } };
}

test('a group lists each of its stores once, by name, and grants no access', async () => {
  const { bagels, coffee, owner, find } = await setUp();

  expect((await find())[0]?.stores).toEqual([
    { id: bagels.id, name: 'bagels' },
    { id: coffee.id, name: 'Coffee' },
  ]);
  expect((await owner.send(calls.getStore, { params: { id: bagels.id } })).status).toBe(403);
});

test('renaming keeps the stores, and a list of stores replaces them', async () => {
  const { admin, coffee, params } = await setUp();
  const update = (body: object) => admin.call(calls.updateGroup, { params, body });

  expect((await update({ name: 'Breakfast' }))?.stores).toHaveLength(2);
  expect(await update({ storeIds: [coffee.id] })).toMatchObject({
    name: 'Breakfast',
    stores: [{ id: coffee.id }],
  });
  expect((await update({ storeIds: [] }))?.stores).toEqual([]);
  const log = await admin.call(calls.listAuditLog, { query: { search: params.id } });
  expect(log.slice(0, 2).map(({ details }) => details)).toEqual([
    { removed: 'Coffee' },
    { removed: 'bagels' },
  ]);
});

test('an unknown store is named, and the group stays as it was', async () => {
  const { admin, find, params } = await setUp();
  const [before, unknown] = [await find(), randomUUID()];

  expect(
    await admin.send(calls.updateGroup, { params, body: { name: 'Other', storeIds: [unknown] } }),
  ).toMatchObject({
    status: 404,
    body: { message: `Store with ID ${unknown} not found` },
  });
  expect(await find()).toEqual(before);
});

test('deleting a group keeps its stores', async () => {
  const { admin, owner, find, params } = await setUp();
  await admin.call(calls.deleteGroup, { params });

  expect(await find()).toEqual([]);
  expect((await owner.send(calls.getMe)).status).toBe(200);
  expect((await admin.send(calls.updateGroup, { params, body: { name: 'Gone' } })).status).toBe(
    404,
  );
});
