import * as calls from '@regulars/domain/contract';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { createShop, type Shop } from '../../apps/portal/e2e/support/shop';
import { expectExactly, PATIENTLY, postgres, serve, startRush } from './support';

const PHONE = '2025550199';
const PROMISED_MS = 10_000;

/** The status and Retry-After of an award. It fails if no answer comes within the promised time. */
async function award({ api }: Shop): Promise<[number, string | null]> {
  const { status, headers } = await fetch(`${api.options.baseUrl}${calls.awardPoints.path}`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${api.options.getToken?.()}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify({ phone: PHONE, amount: 1 }),
    signal: AbortSignal.timeout(PROMISED_MS),
  });
  return [status, headers.get('retry-after')];
}

test("a held row turns away that member's awards, and other stores carry on", async () => {
  const { cluster, settings } = await postgres();
  const server = await serve(settings);
  const [stuck, other] = [await createShop(server.url), await createShop(server.url)];
  const { id } = await stuck.addCustomer('Held', PHONE);
  const rush = await startRush(other);
  const holder = new pg.Client(cluster.url());
  await holder.connect();
  await holder.query('begin');
  await holder.query('select from customers where id = $1 for update', [id]);

  const blocked = Promise.all(Array.from({ length: 15 }, () => award(stuck)));
  const before = rush.acknowledged.length;
  expect(await blocked).toEqual(Array(15).fill([503, '1']));
  expect(rush.acknowledged.length - before).toBeGreaterThan(100);

  await holder.end();
  expect(await award(stuck)).toEqual([200, null]);
  expect(await stuck.balanceOf(PHONE)).toBe(1);
  await rush.stop();
  expect(rush.retryCount()).toBe(0);
  await expectExactly(other, server, rush);
});

test('a frozen cluster gets 503s, and the server recovers when it thaws', async () => {
  const { cluster, settings } = await postgres();
  const server = await serve(settings);
  const [shop, busy] = [await createShop(server.url), await createShop(server.url)];
  await shop.addCustomer('Ann', PHONE);
  const rush = await startRush(busy);
  await rush.advance(50);

  const postmaster = readFileSync(path.join(cluster.folder, 'postmaster.pid'), 'utf8').split(
    '\n',
  )[0];
  process.kill(Number(postmaster), 'SIGSTOP');
  const children = execFileSync('pgrep', ['-P', postmaster], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const frozen = [...children, postmaster].map(Number);
  const thaw = () => frozen.splice(0).forEach((pid) => process.kill(pid, 'SIGCONT'));
  onTestFinished(thaw);
  for (const pid of frozen) process.kill(pid, 'SIGSTOP');

  for (let wave = 0; wave < 2; wave++) {
    expect(await Promise.all(Array.from({ length: 15 }, () => award(shop)))).toEqual(
      Array(15).fill([503, '1']),
    );
  }
  thaw();
  await expect.poll(() => award(shop), PATIENTLY).toEqual([200, null]);
  await rush.advance(50);
  await rush.stop();
  await expectExactly(busy, server, rush);
});
