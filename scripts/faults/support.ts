import { type ApiClient, isTransient } from '@regulars/api-client';
import { awardPoints, listOrders } from '@regulars/domain/contract';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { CLI, type RunningServer, startServer } from '../../apps/portal/e2e/support/server';
import type { Shop } from '../../apps/portal/e2e/support/shop';
import { type Cluster, startCluster } from '../../apps/server/src/testing/postgres-cluster';

export const PATIENTLY = { timeout: 120_000, interval: 100 };

const PHONES = ['2025550101', '2025550102', '2025550103'];
const TILLS_PER_PHONE = 2;
const MAX_AWARDS_PER_TILL = 20_000;
const RETRY_LIMIT_MS = 120_000;

/** A PostgreSQL for this test, and the settings that lead to it. */
export async function postgres(): Promise<{ cluster: Cluster; settings: NodeJS.ProcessEnv }> {
  const cluster = await startCluster({ isDurable: true });
  onTestFinished(() => cluster.remove());
  return { cluster, settings: { DATABASE_URL: cluster.url(), APP_SECRET: randomUUID() } };
}

export async function serve(
  settings: NodeJS.ProcessEnv = {},
  args?: string[],
): Promise<RunningServer> {
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0', ...settings }, args);
  onTestFinished(() => server.stop());
  return server;
}

export async function regulars(env: NodeJS.ProcessEnv, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [CLI, ...args], { env })).stdout;
}

export interface Rush {
  /** The references of the awards that were acknowledged. */
  acknowledged: string[];
  retryCount(): number;
  /** Resolves once this many more have been acknowledged. */
  advance(count: number): Promise<void>;
  stop(): Promise<void>;
}

/** Six tills award $1 each, over and over, retrying under the same key as the portal does. */
export async function startRush(shop: Shop, apis: ApiClient[] = [shop.api]): Promise<Rush> {
  for (const phone of PHONES) await shop.addCustomer('Regular', phone);
  const acknowledged: string[] = [];
  let [isStopped, calls] = [false, 0];

  async function award(phone: string): Promise<void> {
    const reference = randomUUID();
    const body = { phone, amount: 1, paymentReference: reference };
    const deadline = Date.now() + RETRY_LIMIT_MS;
    for (;;) {
      try {
        await (apis[calls++ % apis.length] ?? shop.api).call(
          awardPoints,
          { body },
          { idempotencyKey: reference },
        );
        acknowledged.push(reference);
        return;
      } catch (error) {
        if (!isTransient(error) || Date.now() > deadline) throw error;
        await pause(100);
      }
    }
  }
  async function till(phone: string): Promise<void> {
    for (let count = 0; count < MAX_AWARDS_PER_TILL && !isStopped; count++) await award(phone);
  }

  const tills = Promise.all(
    PHONES.flatMap((phone) => Array.from({ length: TILLS_PER_PHONE }, () => till(phone))),
  );
  async function stop(): Promise<void> {
    isStopped = true;
    await tills;
  }
  onTestFinished(stop);
  return {
    acknowledged,
    retryCount: () => calls - acknowledged.length,
    async advance(count) {
      const goal = acknowledged.length + count;
      await Promise.race([
        tills,
        expect.poll(() => acknowledged.length, PATIENTLY).toBeGreaterThanOrEqual(goal),
      ]);
    },
    stop,
  };
}

/** Every acknowledged award is there exactly once, in the orders and in the balances. */
export async function expectExactly(
  shop: Shop,
  server: RunningServer,
  { acknowledged }: Rush,
): Promise<void> {
  const orders = await shop.api.all(listOrders, {});
  expect(orders.map((order) => order.paymentReference).sort()).toEqual(acknowledged.toSorted());
  const balances = await Promise.all(PHONES.map((phone) => shop.balanceOf(phone)));
  expect(balances.reduce((sum, balance) => sum + balance)).toBe(acknowledged.length);
  expect(await regulars(server.env, 'verify')).toContain('Every balance equals its ledger');
}
