import * as calls from '@regulars/domain/contract';
import { expect, test } from 'vitest';
import { useTestServer } from '../../testing';

const server = useTestServer();

test.each(['cafe', "zoe's", 'ZOË’S CAFÉ'])(
  '"%s" finds Zoë’s Café among stores and groups',
  async (search) => {
    const [admin, { store }] = [
      await server.admin(),
      await server.createShop({ name: 'Zoë’s Café' }),
    ];
    const { id } = await admin.call(calls.createGroup, {
      body: { name: store.name, storeIds: [] },
    });
    expect(await admin.call(calls.listStores, { query: { search } })).toContainEqual(
      expect.objectContaining({ id: store.id }),
    );
    expect(await admin.call(calls.listGroups, { query: { search } })).toContainEqual(
      expect.objectContaining({ id }),
    );
  },
);

test('an audit search for a store finds its new owners, and transfers in and out', async () => {
  const admin = await server.admin();
  const [north, south] = [
    await server.createShop({ name: 'North' }),
    await server.createShop({ name: 'South' }),
  ];
  const actions = async (search) =>
    (await admin.call(calls.listAuditLog, { query: { search, topic: 'owners' } })).map(
      ({ action }) => action,
    );

  expect(await actions('north')).toEqual(['owner.created']);
  await admin.call(calls.updateOwner, {
    params: { id: north.owner.id },
    body: { storeId: south.store.id },
  });
  expect(await actions('north')).toEqual(['owner.transferred', 'owner.created']);
  expect(await actions('south')).toContain('owner.transferred');
});
