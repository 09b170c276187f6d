import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Selectable } from 'kysely';
import { selectPage } from '../../platform/database/paging';
import type { StoreTransaction } from '../../platform/database/transaction';
import type { LedgerEntriesTable } from '../ledger';

export type HistoryRow = Selectable<LedgerEntriesTable> & {
  cents: number | null;
  rewardName: string | null;
};

/** The entries of these accounts, newest first, each with its order's amount or its reward's name. */
export function listHistoryRows(
  { db }: StoreTransaction,
  accountIds: string[],
  page: PageRange,
): Promise<Page<HistoryRow>> {
  const query = db
    .selectFrom('ledgerEntries as entry')
    .selectAll('entry')
    .select((eb) => [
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
    .where('entry.customerId', 'in', accountIds)
    .orderBy('entry.position', 'desc');
  return selectPage(query, page);
}
