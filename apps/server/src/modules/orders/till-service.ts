import type { CustomerLookup } from '@regulars/domain/customers';
import type { Order } from '@regulars/domain/orders';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { readLongList } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';
import { forbidden } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readCustomer, toCustomer } from '../ledger';
import { findBestMultiplier } from '../offers';
import { countOrders, listOrderRows } from './queries';
import { voidableUntil } from './refund-service';

/** A staff look-up, which is no visit. */
export async function lookUp(tx: StoreTransaction, phone: string): Promise<CustomerLookup> {
  const customer = await readCustomer(tx, 'phone', phone);
  const multiplier = await findBestMultiplier(tx, customer.id);
  return {
    ...toCustomer(tx.store, customer),
    multiplier: multiplier ? multiplier.hundredths / 100 : null,
  };
}

/** The token picks the store. A page's host may be anything but another store's subdomain. */
export async function checkHost(
  { database, config }: Services,
  ownSubdomain: string,
  host: string,
): Promise<void> {
  const name = host.toLowerCase();
  const [subdomain = ''] = name.split(/[.:]/);
  const isOwnAddress = config.PUBLIC_URL && new URL(config.PUBLIC_URL).hostname === name;
  if (subdomain === ownSubdomain || isOwnAddress || /^(localhost|[\d.]+)$/.test(name)) return;
  const other = await database.unscoped
    .selectFrom('stores')
    .select('id')
    .where('subdomain', '=', subdomain)
    .executeTakeFirst();
  if (other) throw forbidden('This address belongs to another store', { code: 'wrong_store' });
}

export async function listStoreOrders(tx: StoreTransaction, page: PageRange): Promise<Page<Order>> {
  const { items: rows, total } = await readLongList(page, {
    count: () => countOrders(tx),
    read: (slice) => listOrderRows(tx, slice),
  });
  return {
    total,
    items: rows.map((row) => ({
      id: row.id,
      createdAt: row.createdAt.toISOString(),
      customer: { id: row.customerId, name: row.name, phoneNumber: row.phone },
      customerName: row.name,
      customerPhone: row.phone,
      amount: row.amountCents / 100,
      paymentReference: row.paymentReference,
      pointsAwarded: row.points,
      refundedAmount: row.refundedCents / 100,
      voidableUntil: voidableUntil(tx, row)?.toISOString() ?? null,
    })),
  };
}
