import type { Page, PageRange } from '@regulars/domain/pagination';
import { sql, type Selectable, type SqlBool } from 'kysely';
import type { CloverSale } from '../../integrations/clover/order';
import { selectPage } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { CloverSalesTable } from './tables';

export type SaleRow = Selectable<CloverSalesTable>;

const IS_LINKED = sql<SqlBool>`exists (select from clover_sale_orders where sale_id = clover_sales.id)`;

export function selectKnownSales(
  { db, store }: StoreTransaction,
  cloverOrderIds: string[],
): Promise<(SaleRow & { isLinked: SqlBool })[]> {
  return db
    .selectFrom('cloverSales')
    .selectAll()
    .select(IS_LINKED.as('isLinked'))
    .where('storeId', '=', store.id)
    .where(sql<SqlBool>`clover_order_id = any(${cloverOrderIds})`)
    .execute();
}

/** Saves and locks the sale. `undefined` when a newer version of it is already known. */
export function saveSale(
  { db, store }: StoreTransaction,
  { orderId, cents, paidAt, modifiedAt }: CloverSale,
): Promise<SaleRow | undefined> {
  return db
    .insertInto('cloverSales')
    .values({ storeId: store.id, cloverOrderId: orderId, cents, paidAt, modifiedAt })
    .onConflict((conflict) =>
      conflict
        .columns(['storeId', 'cloverOrderId'])
        .doUpdateSet({ cents, modifiedAt })
        .where('cloverSales.modifiedAt', '<=', modifiedAt),
    )
    .returningAll()
    .executeTakeFirst();
}

export function lockSale({ db }: StoreTransaction, id: string): Promise<SaleRow | undefined> {
  return db
    .selectFrom('cloverSales')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
}

export async function setCredited(
  tx: StoreTransaction,
  id: string,
  creditedCents: number,
): Promise<void> {
  await tx.db.updateTable('cloverSales').set({ creditedCents }).where('id', '=', id).execute();
}

export async function attachOrder(
  tx: StoreTransaction,
  saleId: string,
  orderId: string,
): Promise<void> {
  await tx.db
    .insertInto('cloverSaleOrders')
    .values({ storeId: tx.store.id, saleId, orderId })
    .execute();
}

export interface SaleOrder {
  id: string;
  customerId: string;
  remainingCents: number;
}

/** Newest first. */
export function selectSaleOrders({ db }: StoreTransaction, saleId: string): Promise<SaleOrder[]> {
  return db
    .selectFrom('cloverSaleOrders')
    .innerJoin('orders', 'orders.id', 'orderId')
    .select([
      'orders.id',
      'customerId',
      sql<number>`amount_cents - refunded_cents`.as('remainingCents'),
    ])
    .where('saleId', '=', saleId)
    .orderBy('position', 'desc')
    .execute();
}

export interface ManualAward {
  id: string;
  customerName: string;
  amountCents: number;
  createdAt: Date;
}

/** Untouched awards made by hand that no sale claims, oldest first. */
export function selectManualAwards(
  { db, store }: StoreTransaction,
  { since, customerId }: { since: Date; customerId?: string },
): Promise<ManualAward[]> {
  return db
    .selectFrom('orders')
    .innerJoin('customers', 'customers.id', 'orders.customerId')
    .select(['orders.id', 'customers.name as customerName', 'amountCents'])
    .select(sql<Date>`coalesce(occurred_at, orders.created_at)`.as('createdAt'))
    .where((eb) =>
      eb.and({ 'orders.storeId': store.id, customerId, source: 'manual', refundedCents: 0 }),
    )
    .where('orders.createdAt', '>=', since)
    .where(sql<SqlBool>`not exists (select from clover_sale_orders where order_id = orders.id)`)
    .orderBy('orders.position')
    .execute();
}

export async function selectMemberIds(
  { db, store }: StoreTransaction,
  phones: string[],
): Promise<string[]> {
  const members = await db
    .selectFrom('customers')
    .select('id')
    .where('programId', '=', store.programId)
    .where(sql<SqlBool>`phone = any(${phones})`)
    .execute();
  return members.map(({ id }) => id);
}

export function selectUnlinkedSales(
  { db, store }: StoreTransaction,
  since: Date,
  page: PageRange,
): Promise<Page<SaleRow>> {
  const sales = db
    .selectFrom('cloverSales')
    .selectAll()
    .where('storeId', '=', store.id)
    .where('paidAt', '>', since)
    .where('cents', '>', 0)
    .where((eb) => eb.not(IS_LINKED))
    .orderBy('paidAt', 'desc')
    .orderBy('id');
  return selectPage(sales, page);
}
