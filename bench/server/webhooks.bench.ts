// How soon a webhook arrives, and what a subscription costs the till, on PostgreSQL.
import { WEBHOOK_EVENTS } from '@regulars/domain/connections';
import { createWebhook } from '@regulars/domain/contract';
import { setTimeout as pause } from 'node:timers/promises';
import { startStandIn } from '../../apps/server/src/integrations/stand-in';
import { percentile, type Figure } from '../figure';
import { compareAwardRates } from './counter';
import { award, send, underLoad, type Target } from './requests';
import { withServers } from './side-by-side';

const MEMBERS = 20_000;
const AWARDS = 1000;
const PATIENCE_MS = 60_000;

async function* measure([plain, subscribed]: Target[]): AsyncGenerator<Figure> {
  if (!plain || !subscribed) return;
  const delays: number[] = [];
  const receiver = await startStandIn(({ body }) => {
    delays.push(Date.now() - Date.parse((JSON.parse(body) as { timestamp: string }).timestamp));
    return { body: '' };
  });
  try {
    const body = { url: receiver.baseUrl, events: [...WEBHOOK_EVENTS] };
    await send(subscribed.server, subscribed.shop.tokens.owner, createWebhook, { body });
    await underLoad(1, AWARDS, () => award(subscribed));
    const deadline = Date.now() + PATIENCE_MS;
    while (delays.length < AWARDS && Date.now() < deadline) await pause(100);
    if (delays.length < AWARDS) throw new Error(`Only ${delays.length} of ${AWARDS} arrived`);
    yield {
      name: 'Award to receiver p95, one caller without pause',
      value: percentile(delays, 0.95),
      unit: 'ms',
      atMost: 1000,
    };

    const [without = NaN, withOne = NaN] = await compareAwardRates([plain, subscribed]);
    yield {
      name: "An award's cost with a subscription, against none",
      value: without / withOne,
      unit: '×',
      atMost: 1.15,
    };
  } finally {
    await receiver.close();
  }
}

export function run(): AsyncGenerator<Figure> {
  return withServers([{ members: MEMBERS }, { members: MEMBERS }], measure);
}
