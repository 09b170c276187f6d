import { normalizePhone } from '@regulars/domain/phone';
import { MAX_AMOUNT_CENTS } from '@regulars/domain/points';
import type { CloverClient } from '../../integrations/clover/client';
import type { CloverSale } from '../../integrations/clover/order';
import { nullIf, ServiceError } from '../../integrations/service-error';
import { after, MINUTE } from '../../platform/clock';
import { HttpError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import {
  cloverClient,
  moveCursor,
  recordFailure,
  recordProblem,
  recordSuccess,
  workWith,
  type Link,
} from '../connections';
import { isMerchantTaken } from '../stores';
import { selectKnownSales } from './queries';
import { recordSale } from './sale-service';

/** Clover's clock is not ours, and an order may be listed a little after the time that it bears. */
const OVERLAP = 5 * MINUTE;
const SWEEP_EVERY = MINUTE;

export function pollStore(services: Services, storeId: string): Promise<void> {
  return workWith(services, { storeId, service: 'clover' }, async (link) => {
    if (await isMerchantTaken(services.database.unscoped, link.store, { byOlder: true })) {
      return link.inStore((tx) =>
        recordFailure(tx, link, 'Another store has this merchant ID, and earns from its sales.'),
      );
    }
    const client = cloverClient(link.account);
    const now = services.clock.now();
    const range = { from: after(link.connection.cursor, -OVERLAP), to: now };
    for await (const { sales, unreadable, through } of client.changedSales(range)) {
      await recordSales(link, client, sales);
      if (unreadable > 0) await report(link, 'Clover listed an order that we could not read.');
      if (through > link.connection.cursor)
        await link.inStore((tx) => moveCursor(tx, link, { cursor: through }));
    }
    await link.inStore((tx) => recordSuccess(tx, link));
    if (now >= after(link.connection.sweepCursor, SWEEP_EVERY)) await sweep(link, client, now);
  });
}

async function recordSales(link: Link, client: CloverClient, sales: CloverSale[]): Promise<void> {
  if (sales.length === 0) return;
  const known = await link.inStore((tx) =>
    selectKnownSales(
      tx,
      sales.map(({ orderId }) => orderId),
    ),
  );
  for (const sale of sales) {
    const saved = known.find(({ cloverOrderId }) => cloverOrderId === sale.orderId);
    const isNews = saved
      ? saved.cents !== sale.cents || saved.modifiedAt < sale.modifiedAt
      : sale.isPaid && sale.cents > 0 && sale.paidAt >= link.connection.connectedAt;
    if (!isNews) continue;
    if (sale.cents > MAX_AMOUNT_CENTS) {
      await report(link, `Order ${sale.orderId} is above $100,000, so it earned no points.`);
      continue;
    }
    const phones = saved?.isLinked ? [] : await phonesOf(link, client, sale);
    const cents =
      sale.cents && Math.max(0, sale.cents - (await client.nonRevenueCents(sale.orderId)));
    await link
      .inStore((tx) => recordSale(tx, { ...sale, cents }, phones))
      .catch((error: unknown) => {
        // One sale that the rules refuse must not hold up those behind it.
        if (!(error instanceof HttpError)) throw error;
        return report(link, `Order ${sale.orderId} was not applied: ${error.message}`);
      });
  }
}

/** A key that may not read customers holds up no sale: a cashier can still link it. */
async function phonesOf(link: Link, client: CloverClient, sale: CloverSale): Promise<string[]> {
  const phones: string[] = [];
  for (const id of sale.customerIds) {
    const found = await client.customerPhones(id).catch(nullIf('unauthorized'));
    if (found) phones.push(...found);
    else
      await report(
        link,
        'Clover does not let this key read customers, so sales must be linked at the till.',
      );
  }
  return phones.flatMap((phone) => normalizePhone(phone) ?? []);
}

/** Looks again at known sales that have a new refund or void. */
async function sweep(link: Link, client: CloverClient, now: Date): Promise<void> {
  try {
    const ids = await client.reversedOrderIds({
      from: after(link.connection.sweepCursor, -OVERLAP),
      to: now,
    });
    for (const { cloverOrderId } of await link.inStore((tx) => selectKnownSales(tx, ids))) {
      const sale = await client.sale(cloverOrderId);
      if (sale) await recordSales(link, client, [sale]);
    }
    await link.inStore((tx) => moveCursor(tx, link, { sweepCursor: now }));
  } catch (error) {
    // Sales are still being credited, so the connection works. The cursor stays for another try.
    if (!(error instanceof ServiceError) || error.kind === 'rate_limited') throw error;
    await report(link, `Refunds could not be checked. ${error.message}`);
  }
}

function report(link: Link, problem: string): Promise<void> {
  return link.inStore((tx) => recordProblem(tx, link, problem));
}
