import * as calls from '@regulars/domain/contract';
import { sql } from 'kysely';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { PASSWORD } from '../../../testing/accounts';
import { startMailServer } from '../../../testing/mail-server';
import { useTestServer } from '../../../testing/test-server';

const mail = await startMailServer();
afterAll(() => mail.close());
beforeEach(() => void Object.assign(mail, { received: [], isRefusing: false }));
const server = useTestServer({
  SMTP_URL: mail.url,
  MAIL_FROM: 'Regulars <hello@regulars.example>',
});

const NEW_PASSWORD = 'a brand new password';
const tokenIn = (text) => /set-password\?token=([\w-]+)/.exec(text)[1];
const use = (link, password = NEW_PASSWORD) =>
  server.anonymous.send(calls.setPasswordByLink, { body: { token: tokenIn(link), password } });
const signIn = (email, password) =>
  server.anonymous.send(calls.login, { body: { email, password } });
const DEAD = { status: 400, body: { code: 'invalid_link' } };

async function invite(fields = {}, options = {}) {
  const { owner, store } = await server.createShop({ name: 'Café\nBcc: eve@example.com' });
  const body = {
    name: 'Ida',
    email: `${crypto.randomUUID()}@example.com`,
    role: 'manager',
    storeIds: [store.id],
    ...fields,
  };
  const staff = await owner.call(calls.createStaff, { body }, options);
  const listed = async () => (await owner.call(calls.listStaff)).find(({ id }) => id === staff.id);
  return { owner, body, staff, listed, params: { id: staff.id } };
}

describe('an invitation', () => {
  test('is mailed to that one address, and works once', async () => {
    const { staff, listed } = await invite();
    expect(staff.invitation).toEqual({ expiresAt: '2026-06-22T19:00:00.000Z', mail: 'waiting' });
    expect((await signIn(staff.email, NEW_PASSWORD)).status).toBe(401);
    await server.runJobs();
    expect(mail.received).toMatchObject([
      {
        recipients: [staff.email],
        from: { address: 'hello@regulars.example' },
        subject: expect.stringContaining('Join Café'),
      },
    ]);
    expect(mail.received[0].bcc).toBeUndefined();
    expect(mail.received[0].text).toContain(staff.inviteUrl);
    expect((await listed()).invitation.mail).toBe('sent');

    const replies = await Promise.all([use(staff.inviteUrl), use(staff.inviteUrl)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await signIn(staff.email, NEW_PASSWORD)).body).toMatchObject({ role: 'store_owner' });
    expect((await listed()).invitation).toBeUndefined();
  });

  test('is the same after a lost answer, and is stored nowhere', async () => {
    const { owner, body, staff } = await invite({}, { idempotencyKey: 'once' });
    expect(await owner.call(calls.createStaff, { body }, { idempotencyKey: 'once' })).toEqual(
      staff,
    );
    const { rows } =
      await sql`select k::text from idempotency_keys k union all select j::text from jobs j
      union all select l::text from password_links l union all select a::text from audit_log a`.execute(
        server.services.database.unscoped,
      );
    expect(JSON.stringify([rows, server.logs])).not.toContain(tokenIn(staff.inviteUrl));
    await server.runJobs();
    expect(mail.received).toHaveLength(1);
  });

  test('says that its mail failed, and is mailed once the server takes it', async () => {
    mail.isRefusing = true;
    const { listed } = await invite();
    await server.runJobs();
    expect((await listed()).invitation.mail).toBe('failed');
    mail.isRefusing = false;
    await server.travelTo('2026-06-15T19:01:00Z');
    await server.runJobs();
    expect((await listed()).invitation.mail).toBe('sent');
  });

  test('ends after 7 days, and can be sent again', async () => {
    const { owner, staff, listed, params } = await invite();
    await server.travelTo('2026-06-22T19:00:00Z');
    expect(await use(staff.inviteUrl)).toMatchObject(DEAD);
    expect((await listed()).invitation.expiresAt).toBeNull();
    const { inviteUrl } = await owner.call(calls.inviteStaffAgain, { params });
    expect((await use(inviteUrl, 'short')).status).toBe(400);
    expect((await use(inviteUrl)).status).toBe(200);
    expect((await owner.send(calls.inviteStaffAgain, { params })).status).toBe(409);
  });

  test.for([
    ['a newer one', calls.inviteStaffAgain, undefined],
    ['a corrected email', calls.updateStaff, { email: 'corrected@example.com' }],
    ['a deactivation', calls.updateStaff, { isActive: false }],
    ['a password from the owner', calls.resetStaffPassword, { password: PASSWORD }],
  ])('ends with %s', async ([, call, body]) => {
    const { owner, staff, params } = await invite();
    await owner.call(call, { params, body });
    expect(await use(staff.inviteUrl)).toMatchObject(DEAD);
    await server.runJobs();
    expect(mail.received.filter(({ text }) => text.includes(staff.inviteUrl))).toEqual([]);
  });
});

describe('a forgotten password', () => {
  const forget = (email, options) =>
    server.anonymous.send(calls.forgotPassword, { body: { email } }, options);

  test('gets the same answer for any email, and a link that ends every session', async () => {
    const { owner } = await server.createShop();
    const [known, unknown] = [
      await forget(owner.email, { headers: { host: 'elsewhere.example' } }),
      await forget('nobody@example.com'),
    ];
    expect([known.status, known.body]).toEqual([202, unknown.body]);
    expect(unknown.status).toBe(202);
    await server.runJobs();
    expect(mail.received).toMatchObject([{ recipients: [owner.email] }]);
    const [{ text }] = mail.received;
    expect(text).not.toContain('elsewhere.example');

    const link = await server.anonymous.call(calls.checkPasswordLink, {
      body: { token: tokenIn(text) },
    });
    expect(link).toEqual({ purpose: 'reset', name: owner.name, email: owner.email });
    expect((await owner.send(calls.getMe)).status).toBe(200);
    expect((await use(text)).status).toBe(200);
    expect((await owner.send(calls.getMe)).status).toBe(401);
    expect(await use(text, 'yet another password')).toMatchObject(DEAD);
    expect((await signIn(owner.email, NEW_PASSWORD)).status).toBe(200);
  });

  test('has an hour', async () => {
    const { cashier } = await server.createShop();
    await forget(cashier.email);
    await server.runJobs();
    await server.travelTo('2026-06-15T20:00:00Z');
    expect(await use(mail.received[0].text)).toMatchObject(DEAD);
    expect((await signIn(cashier.email, PASSWORD)).status).toBe(200);
  });

  test('fills no mailbox, and is throttled alike for an unknown email', async () => {
    const { owner } = await server.createShop();
    for (const email of [owner.email, 'stranger@example.com']) {
      const statuses = [];
      for (let count = 0; count < 4; count++) statuses.push((await forget(email)).status);
      expect(statuses).toEqual([202, 202, 202, 429]);
    }
  });
});
