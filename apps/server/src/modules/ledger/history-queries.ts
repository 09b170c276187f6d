import type { Page, PageRange } from '@regulars/domain/pagination';
import type { LedgerEntry } from '@regulars/domain/points';
import { selectPage } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';

/** A customer's entries as they may see them: without staff names, reasons or friends' purchases. */
export async function listOwnEntries(
  { db }: StoreTransaction,
  customerId: string,
  page: PageRange,
): Promise<Page<LedgerEntry>> {
  const query = db
    .selectFrom('ledgerEntries as entry')
    .select((eb) => [
      'entry.id',
      'entry.kind',
      'entry.points',
      'entry.createdAt',
      eb
        .selectFrom('orders')
        .select('amountCents')
        .whereRef('orders.id', '=', 'entry.causeId')
        .where('entry.cause', '=', 'order')
        .as('cents'),
      eb
        .selectFrom('redemptions')
        .select('name')
        .whereRef('redemptions.id', '=', 'entry.causeId')
        .where('entry.cause', '=', 'redemption')
        .as('rewardName'),
    ])
    .where('entry.customerId', '=', customerId)
    .orderBy('entry.position', 'desc');
  const { items, total } = await selectPage(query, page);
  return {
    total,
    items: items.map(({ createdAt, cents, ...entry }) => ({
      ...entry,
      createdAt: createdAt.toISOString(),
      amount: cents === null ? null : cents / 100,
    })),
  };
}
