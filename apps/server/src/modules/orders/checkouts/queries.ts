import { WAITING_WINDOW_MS, type Checkout } from '@regulars/domain/orders';
import type { Page, PageRange } from '@regulars/domain/pagination';
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { after } from '../../../platform/clock';
import { selectPage } from '../../../platform/database/paging';
import type { Tables } from '../../../platform/database/tables';
import type { StoreTransaction } from '../../../platform/database/transaction';
import type { CheckoutStatus } from './tables';

// Literal, so that the planner can use the partial index.
const IS_OPEN = sql<SqlBool>`checkouts.status in ('pending', 'prompted')`;

const windowStart = ({ now }: StoreTransaction): Date => after(now, -WAITING_WINDOW_MS);

function isWaiting(
  since: Date,
): (eb: ExpressionBuilder<Tables, 'checkouts'>) => Expression<SqlBool> {
  return (eb) => eb.and([IS_OPEN, eb('checkouts.createdAt', '>', since)]);
}

export function findCheckout(
  { db }: StoreTransaction,
  id: string,
): Promise<{ customerId: string; status: CheckoutStatus } | undefined> {
  return db
    .selectFrom('checkouts')
    .select(['customerId', 'status'])
    .where('id', '=', id)
    .executeTakeFirst();
}

export interface WaitingCheckout {
  id: string;
  status: CheckoutStatus;
}

/** Oldest first. */
export function listWaitingOf(
  tx: StoreTransaction,
  customerId: string,
): Promise<WaitingCheckout[]> {
  return tx.db
    .selectFrom('checkouts')
    .select(['id', 'status'])
    .where('customerId', '=', customerId)
    .where(isWaiting(windowStart(tx)))
    .orderBy('position')
    .execute();
}

export async function insertCheckout(
  tx: StoreTransaction,
  id: string,
  customerId: string,
): Promise<void> {
  await tx.db
    .insertInto('checkouts')
    .values({ id, storeId: tx.store.id, customerId, status: 'pending', createdAt: tx.now })
    .execute();
}

/** Says whether the checkout was in one of the `from` statuses, and so has changed. */
export async function moveCheckout(
  { db }: StoreTransaction,
  id: string,
  from: CheckoutStatus[],
  status: CheckoutStatus,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('checkouts')
    .set({ status })
    .where('id', '=', id)
    .where('status', 'in', from)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Oldest first. */
export async function listCheckouts(
  tx: StoreTransaction,
  which: 'pending' | 'waiting',
  page: PageRange,
): Promise<Page<Checkout>> {
  const query = tx.db
    .selectFrom('checkouts')
    .where(isWaiting(windowStart(tx)))
    .$if(which === 'pending', (pending) => pending.where('status', '=', 'pending'))
    .innerJoin('customers', 'customers.id', 'checkouts.customerId')
    .select(['checkouts.id', 'customerId', 'name', 'phone', 'status', 'checkouts.createdAt'])
    .where('phone', 'is not', null)
    .$narrowType<{ phone: string }>()
    .orderBy('checkouts.position');
  const { items, total } = await selectPage(query, page);
  return {
    total,
    items: items.map(({ id, customerId, name, phone, status, createdAt }) => ({
      id,
      customerId,
      customerName: name,
      customerPhone: phone,
      timestamp: createdAt.toISOString(),
      processed: status !== 'pending',
    })),
  };
}
