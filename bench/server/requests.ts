import * as calls from '@regulars/domain/contract';
import { randomUUID } from 'node:crypto';
import { Agent, type IncomingMessage, request } from 'node:http';
import { type LooseInput, urlOf } from '../../apps/server/src/testing/client';
import type { Running } from './processes';
import type { SeededStore } from './seed';

export type Target = SeededStore & { server: Running };

// Node's own client is lighter than `fetch`, and it shares the machine with the server.
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

/** Resolves with the headers. Anything but a success is an error, never a fast answer. */
export function open(
  { port }: Running,
  token: string,
  call: calls.Call,
  input: LooseInput = {},
): Promise<IncomingMessage> {
  const headers = {
    authorization: `Bearer ${token}`,
    ...(input.body !== undefined && { 'content-type': 'application/json' }),
    ...(call.isIdempotent && { 'idempotency-key': randomUUID() }),
  };
  const options = { host: '127.0.0.1', port, method: call.method, path: urlOf(call, input) };
  return new Promise((resolve, reject) => {
    request({ ...options, agent, headers }, (response) => {
      if (response.statusCode === (call.status ?? 200)) resolve(response);
      else reject(new Error(`${call.method} ${call.path} answered ${String(response.statusCode)}`));
    })
      .on('error', reject)
      .end(JSON.stringify(input.body));
  });
}

export async function send(...args: Parameters<typeof open>): Promise<string> {
  const response = (await open(...args)).setEncoding('utf8');
  let body = '';
  return new Promise((resolve, reject) => {
    response.on('data', (chunk: string) => (body += chunk));
    response.on('end', () => resolve(body)).on('error', reject);
  });
}

export function checkIn({ server, shop, nextMember }: Target): Promise<string> {
  const body = { phone: nextMember().phone, storeSubdomain: shop.subdomain };
  return send(server, shop.tokens.kiosk, calls.checkIn, { body });
}

export function award({ server, shop, nextMember }: Target): Promise<string> {
  const body = { customerId: nextMember().id, amount: 12.5 };
  return send(server, shop.tokens.cashier, calls.awardPoints, { body });
}

export function redeem(
  { server, shop, freshRewardId }: Target,
  customerId: string,
): Promise<string> {
  const body = { customerId, rewardId: freshRewardId, storeSubdomain: shop.subdomain };
  return send(server, shop.tokens.kiosk, calls.redeemReward, { body });
}

/** The latest redemption and the strip of fifteen before it, with the total. */
export function readWall({ server, shop }: Pick<Target, 'server' | 'shop'>): Promise<string> {
  const input = { params: { storeId: shop.id }, query: { limit: 16 } };
  return send(server, shop.tokens.cashier, calls.listRedemptions, input);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each caller sends its next request as soon as it has its answer. Returns every duration. */
export async function underLoad(
  callers: number,
  requests: number,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const durations: number[] = [];
  let started = 0;
  await Promise.all(
    Array.from({ length: callers }, async () => {
      while (started++ < requests) durations.push(await timed(work));
    }),
  );
  return durations;
}
