import {
  changePassword,
  getMe,
  getStoreConfig,
  login,
  logout,
  resetOwnerPassword,
} from '@regulars/domain/contract';
import { decodeJwt, jwtVerify } from 'jose';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import { PASSWORD, useTestServer } from '../../../testing';
import { MAX_FAILURES } from './throttle-service';

const server = useTestServer();

const signIn = (email, password = PASSWORD, { mode, address } = {}) =>
  server.anonymous.send(login, { query: { mode }, body: { email, password } }, { address });

const statusOf = async (client) => (await client.send(getMe)).status;

const deactivate = (table, id) =>
  server.services.database.unscoped
    .updateTable(table)
    .set({ isActive: false })
    .where('id', '=', id)
    .execute();

describe('signing in', () => {
  test('ignores case and spaces in the email, and gives a signed token with the claims', async () => {
    const { store, cashier } = await server.createShop();
    const { body } = await signIn(`  ${cashier.email.toUpperCase()} `);

    expect(body).toMatchObject({ success: true, role: 'cashier' });
    const { payload } = await jwtVerify(body.token, server.services.secrets.tokenKey);
    expect(payload).toMatchObject({
      sub: cashier.id,
      email: cashier.email,
      role: 'cashier',
      storeId: store.id,
    });
    expect(await server.clientFor(body.token).call(getMe)).toEqual({
      id: cashier.id,
      name: cashier.name,
      locationCount: 1,
      email: cashier.email,
      role: 'cashier',
      storeId: store.id,
      store: { id: store.id, name: store.name, subdomain: store.subdomain, isActive: true },
    });
  });

  test("in kiosk mode says store_owner but gives none of an owner's powers", async () => {
    const { owner } = await server.createShop();
    const { body } = await signIn(owner.email, PASSWORD, { mode: 'kiosk' });
    const kiosk = server.clientFor(body.token);

    expect(body.role).toBe('store_owner');
    expect(await statusOf(kiosk)).toBe(200);
    expect((await kiosk.send(getStoreConfig)).status).toBe(403);
  });

  test('answers a wrong password and an unknown email alike', async () => {
    const { owner } = await server.createShop();
    const wrong = await signIn(owner.email, 'not the password');

    expect(wrong.status).toBe(401);
    expect((await signIn('nobody@example.com')).body).toEqual(wrong.body);
  });

  test('to an inactive store is 403 only after the right password, as are its tokens', async () => {
    const { store, owner } = await server.createShop();
    await deactivate('stores', store.id);

    expect((await signIn(owner.email, 'not the password')).status).toBe(401);
    expect((await signIn(owner.email)).status).toBe(403);
    expect(await statusOf(owner)).toBe(403);
  });

  test('to a deactivated account is 403, and its token stops working', async () => {
    const { cashier } = await server.createShop();
    await deactivate('accounts', cashier.id);

    expect((await signIn(cashier.email)).status).toBe(403);
    expect(await statusOf(cashier)).toBe(401);
  });
});

describe('failed logins', () => {
  test('are throttled for that account and address, even when made at once', async () => {
    const { owner, cashier } = await server.createShop();
    const from = { address: '192.0.2.1' };
    const guesses = await Promise.all(
      Array.from({ length: MAX_FAILURES.accountAtAddress + 3 }, () =>
        signIn(owner.email, 'a guess', from),
      ),
    );

    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(3);
    expect(await signIn(owner.email, PASSWORD, from)).toMatchObject({
      status: 429,
      headers: { 'retry-after': '900' },
    });
    expect((await signIn(cashier.email, PASSWORD, from)).status).toBe(200);
    expect((await signIn(owner.email, PASSWORD, { address: '192.0.2.2' })).status).toBe(200);

    server.clock.advance(15 * MINUTE);
    expect((await signIn(owner.email, PASSWORD, from)).status).toBe(200);
  });

  test('are throttled for an address that tries many accounts', async () => {
    const from = { address: '192.0.2.3' };
    for (let guess = 0; guess < MAX_FAILURES.address; guess++) {
      expect((await signIn(`guess${guess}@example.com`, 'a guess', from)).status).toBe(401);
    }
    expect((await signIn('one-more@example.com', 'a guess', from)).status).toBe(429);
  });

  test('are forgotten when the password is reset', async () => {
    const { owner } = await server.createShop();
    const from = { address: '192.0.2.4' };
    for (let guess = 0; guess < MAX_FAILURES.accountAtAddress; guess++)
      await signIn(owner.email, 'a guess', from);
    expect((await signIn(owner.email, PASSWORD, from)).status).toBe(429);

    const admin = await server.admin();
    await admin.call(resetOwnerPassword, {
      params: { id: owner.id },
      body: { password: PASSWORD },
    });
    expect((await signIn(owner.email, PASSWORD, from)).status).toBe(200);
  });

  test('do not include ones that were turned away', async () => {
    const { owner } = await server.createShop();
    await Promise.all(
      Array.from({ length: 3 * MAX_FAILURES.accountAtAddress }, () => signIn(owner.email)),
    );
    expect((await signIn(owner.email)).status).toBe(200);
  });

  test('do not include successful ones', async () => {
    const { owner } = await server.createShop();
    for (let count = 0; count <= MAX_FAILURES.accountAtAddress; count++) {
      expect((await signIn(owner.email)).status).toBe(200);
    }
  });
});

describe('a session', () => {
  test('ends at logout, leaving the others', async () => {
    const { owner, kiosk } = await server.createShop();
    await owner.call(logout);

    expect((await owner.send(getMe)).body).toEqual({
      statusCode: 401,
      message: 'Unauthorized',
      code: 'unauthorized',
    });
    expect(await statusOf(kiosk)).toBe(200);
  });

  test('lasts 12 idle hours on a dashboard and 30 idle days on a kiosk', async () => {
    const { owner, cashier, kiosk } = await server.createShop();
    server.clock.advance(12 * HOUR - 1);
    expect(await statusOf(owner)).toBe(200);
    server.clock.advance(1);
    expect([await statusOf(owner), await statusOf(cashier), await statusOf(kiosk)]).toEqual([
      200, 401, 200,
    ]);

    server.clock.advance(30 * DAY - 1);
    expect(await statusOf(kiosk)).toBe(200);
    server.clock.advance(30 * DAY);
    expect(await statusOf(kiosk)).toBe(401);
  });

  test('is not found for a token whose claims were edited', async () => {
    const { cashier } = await server.createShop();
    const [header, , signature] = cashier.token.split('.');
    const claims = Buffer.from(
      JSON.stringify({ ...decodeJwt(cashier.token), role: 'store_owner' }),
    );

    expect(
      await statusOf(server.clientFor(`${header}.${claims.toString('base64url')}.${signature}`)),
    ).toBe(401);
  });
});

test('changing a password needs the current one, and ends every other session', async () => {
  const { owner, kiosk } = await server.createShop();
  const change = (currentPassword) =>
    owner.send(changePassword, { body: { currentPassword, newPassword: 'a brand new one' } });

  expect(await change('a guess')).toMatchObject({
    status: 400,
    body: { field: 'currentPassword' },
  });
  expect((await change(PASSWORD)).status).toBe(200);
  expect([await statusOf(owner), await statusOf(kiosk)]).toEqual([200, 401]);
  expect((await signIn(owner.email)).status).toBe(401);
  expect((await signIn(owner.email, 'a brand new one')).status).toBe(200);
});
