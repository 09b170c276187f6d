import twilioSdk from 'twilio';
import { afterAll, describe, expect, test } from 'vitest';
import { createCloverClient } from './clover/client';
import { startCloverStandIn } from './clover/stand-in';
import { createHighLevelClient } from './highlevel/client';
import { startHighLevelStandIn } from './highlevel/stand-in';
import { createTwilioClient } from './twilio/client';
import { startTwilioStandIn } from './twilio/stand-in';
import { isSignedByTwilio, twiml } from './twilio/webhook';

const clover = await startCloverStandIn();
const highLevel = await startHighLevelStandIn();
const twilio = await startTwilioStandIn();
afterAll(() => Promise.all([clover.close(), highLevel.close(), twilio.close()]));

const DAY = 86_400_000;
const start = new Date('2026-06-09T18:00:00Z');
const after = (ms: number) => new Date(start.getTime() + ms);

describe('failures', () => {
  const account = { ...twilio.account, baseUrl: twilio.baseUrl };
  const text = { to: '+12025550101', body: 'Hello' };

  test.each([
    [{ status: 401, body: '' }, 'unauthorized', false],
    [{ status: 429, body: { code: 20429 } }, 'rate_limited', false],
    [{ status: 502, body: '<html>Bad gateway' }, 'server_error', true],
    [{ status: 201, body: '{"sid": ' }, 'malformed', true],
    [{ status: 201, body: { sid: 7 } }, 'malformed', true],
    ['drop', 'no_answer', true],
    ['hang', 'no_answer', true],
  ] as const)('%j is %s', async (fault, kind, mayHaveActed) => {
    twilio.failNext(/Messages/, fault);
    const client = createTwilioClient({
      ...account,
      timeoutMs: fault === 'hang' ? 1000 : undefined,
    });
    await expect(client.sendText(text)).rejects.toMatchObject({ kind, mayHaveActed });
  });

  test('a refused connection is known to have sent nothing', async () => {
    const stopped = await startTwilioStandIn();
    await stopped.close();
    const sending = createTwilioClient({ ...account, baseUrl: stopped.baseUrl }).sendText(text);
    await expect(sending).rejects.toMatchObject({ kind: 'unreachable', mayHaveActed: false });
  });

  test.each([
    [{ 'retry-after': '5' }, 5000],
    [{ 'x-ratelimit-interval-milliseconds': '10000' }, 10_000],
    [{ 'x-ratelimit-interval-milliseconds': '10000', 'x-ratelimit-daily-remaining': '0' }, 3.6e6],
  ])('a 429 with %j says how long to wait', async (headers, retryAfterMs) => {
    twilio.failNext(/json/, { status: 429, headers, body: '' });
    const error = await createTwilioClient(account)
      .checkAccess()
      .catch((failure) => failure);
    expect(error.details.retryAfterMs).toBe(retryAfterMs);
  });
});

describe('Clover', () => {
  function connect() {
    const merchant = clover.addMerchant();
    const { id: merchantId, token } = merchant;
    return { merchant, client: createCloverClient({ baseUrl: clover.baseUrl, merchantId, token }) };
  }

  test('lists every order across pages, equal times, edits and more than 90 days', async () => {
    const { merchant, client } = connect();
    const orders = [
      ...Array.from({ length: 150 }, (_, index) => merchant.sell({ cents: 1, at: after(index) })),
      ...Array.from({ length: 120 }, () => merchant.sell({ cents: 1, at: after(DAY) })),
      merchant.sell({ cents: 1, at: after(150 * DAY) }),
    ];
    const seen = new Set();
    for await (const { sales } of client.changedSales({ from: start, to: after(200 * DAY) })) {
      for (const { orderId } of sales) seen.add(orderId);
      Object.assign(orders[0] ?? {}, { modifiedTime: after(300 * DAY).getTime() });
    }
    expect(seen).toEqual(new Set(orders.map(({ id }) => id)));
  });

  test.each([
    ['nothing', 0, 0, 2000],
    ['a part', 350, 0, 1650],
    ['the tip alone', 300, 300, 2000],
    ['everything, with the tip inside the amount', 2300, 300, 0],
    ['everything, with the tip beside the amount', 2000, 300, 0],
  ])('values a $20 sale with a $3 tip after refunding %s', async (_, amount, tip, cents) => {
    const { merchant, client } = connect();
    const order = merchant.sell({ cents: 2000, tipCents: 300, at: start });
    if (amount) merchant.refund(order, amount, start, tip);
    expect(await client.sale(order.id)).toMatchObject({ cents, isPaid: true });
  });

  test('reads numbers sent as strings, and one bad order spoils no other', async () => {
    const { client } = connect();
    const order = (amount: string) => ({
      id: 'A',
      modifiedTime: '1',
      payments: { elements: [{ amount, result: 'SUCCESS' }] },
    });
    clover.failNext(/orders/, { body: { elements: [order('lots'), order('450')] } });
    const { value } = await client.changedSales({ from: start, to: start }).next();
    expect(value).toMatchObject({ sales: [{ cents: 450 }], unreadable: 1 });
  });
});

test('HighLevel replies are read across pages, oldest first', async () => {
  const location = highLevel.addLocation();
  const { id: locationId, token } = location;
  const client = createHighLevelClient({ baseUrl: highLevel.baseUrl, locationId, token });
  const bodies = Array.from({ length: 230 }, (_, index) => `Reply ${index}`);
  bodies.forEach((body, index) => location.receive('+12025550101', body, after(index)));
  const read = [];
  for await (const { body } of client.inboundTexts(start, after(DAY))) read.push(body);
  expect(read).toEqual(bodies);
});

describe('Twilio webhooks', () => {
  const url = 'https://loyalty.example/webhooks/sms?store=1';
  const fields = { Body: 'Stop ✋ & go', From: '+12025550101', MediaUrl: ['b', 'a', 'b'] };
  const form = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) =>
      [value].flat().map((one): [string, string] => [name, one]),
    ),
  );

  test.each([url, url.replace('example', 'example:443')])(
    'accepts what the SDK signs for %s',
    (signed) => {
      const signature = twilioSdk.getExpectedTwilioSignature('token', signed, fields);
      expect(isSignedByTwilio('token', { url, form, signature })).toBe(true);
      expect(isSignedByTwilio('other', { url, form, signature })).toBe(false);
      expect(isSignedByTwilio('token', { url: `${url}2`, form, signature })).toBe(false);
    },
  );

  test('a store name stays text in a reply', () => {
    expect(twiml('<B&B>')).toBe('<Response><Message>&#60;B&#38;B&#62;</Message></Response>');
  });
});
