import * as calls from '@regulars/domain/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildApp } from './app';
import { createJobs, createServices } from './bootstrap';
import { migrations } from './migrations';
import { restore } from './platform/backup/restore';
import { manualClock } from './platform/clock';
import { readConfig } from './platform/config';
import { withConnection } from './platform/database/engine';
import { openStorage } from './platform/database/storage';
import { createLog } from './platform/log';
import { PASSWORD } from './testing/accounts';
import { findDiscrepancies } from './testing/books';
import { createClient } from './testing/client';
import { createTestDatabase } from './testing/databases';
import { freePort } from './testing/postgres-cluster';
import { FORMAT_VERSIONS, readReleaseFile, RELEASE_SECRET, releaseFile } from './testing/releases';

const log = createLog('silent');

// A dump leaves out roles, which belong to the cluster.
const STORE_ROLE = `do $$ begin create role regulars_store;
  exception when duplicate_object then null; end $$`;

const LOADERS = {
  database: ({ engine }, version) =>
    withConnection(engine, async (connection) => {
      await connection.query(STORE_ROLE);
      await connection.query(readReleaseFile(version, 'database.sql.gz'));
      await connection.query('reset all');
    }),
  backup: (storage, version) =>
    restore(storage, releaseFile(version, 'backup.gz'), { migrations, mayOverwrite: false }),
};

/** Format 1 had these wrong after a merge. Tests of their own hold the right values. */
const CORRECTED = ['balanceAfter', 'newMembers'];
const withoutCorrected = (field, value) => (CORRECTED.includes(field) ? expect.any(Number) : value);

const cases = FORMAT_VERSIONS.flatMap((version) =>
  Object.keys(LOADERS).map((form) => [form, version]),
);

describe.each(cases)('a %s of format %s', (form, version) => {
  const { recordedAt, exchanges } = JSON.parse(
    readReleaseFile(version, 'answers.json.gz'),
    withoutCorrected,
  );
  let database, services, app;

  beforeAll(async () => {
    database = await createTestDatabase({ isMigrated: false });
    // One store has keys, which its jobs must not take anywhere.
    const nowhere = `http://127.0.0.1:${await freePort()}`;
    const config = readConfig({
      ...database.settings,
      APP_SECRET: RELEASE_SECRET,
      CLOVER_BASE_URL: nowhere,
      HIGHLEVEL_BASE_URL: nowhere,
    });
    const storage = await openStorage(config, log);
    await LOADERS[form](storage, version);
    services = await createServices(storage, { config, log, clock: manualClock(recordedAt) });
    app = await buildApp(services);
  });
  afterAll(async () => {
    await app?.close();
    await services?.database.close();
    await database.remove();
  });

  const signIn = async (email, query = {}) => {
    const body = { email, password: PASSWORD };
    const { token } = await createClient(() => app).call(calls.login, { body, query });
    return createClient(() => app, token);
  };

  test('answers its live sessions and its idempotency keys as the release did', async () => {
    expect(exchanges.length).toBeGreaterThan(30);
    for (const { answer, ...request } of exchanges) {
      const { statusCode, rawPayload } = await app.inject(request);
      const body = new TextDecoder().decode(rawPayload);
      expect(statusCode, request.url).toBeLessThan(300);
      const now = typeof answer === 'string' ? body : JSON.parse(body);
      expect.soft({ answer: now }, request.url).toMatchObject({ answer });
    }
    expect(await findDiscrepancies(services)).toEqual([]);
  });

  test('has its erased member written off, and their reward taken off the till', async () => {
    const owner = await signIn('olive@example.com');
    const { storeId } = await owner.call(calls.getMe);
    await (await createJobs(services)).runDue();

    const members = await owner.call(calls.listMembers);
    const held = members.reduce((sum, { pointsBalance }) => sum + pointsBalance, 0);
    expect((await owner.call(calls.listStatements))[0].closing).toBe(held);
    expect(
      await owner.call(calls.listRedemptions, {
        params: { storeId },
        query: { status: 'pending' },
      }),
    ).toMatchObject([{ customer: { name: 'Bob' } }]);
  });

  test('remembers an erased number, and carries on trading', async () => {
    const kiosk = await signIn('olive@example.com', { mode: 'kiosk' });
    const till = await signIn('casey@example.com');
    const body = { phone: '2025550104', storeSubdomain: 'uno', name: 'Back again' };
    const { customer } = await kiosk.call(calls.registerCustomer, { body });
    expect(customer.pointsBalance).toBe(0);

    const sale = await till.call(calls.awardPoints, {
      body: { customerId: customer.id, amount: 8 },
    });
    expect((await till.call(calls.listOrders))[0]).toMatchObject({
      id: sale.orderId,
      pointsAwarded: 8,
    });
    expect(await findDiscrepancies(services)).toEqual([]);
  });
});
