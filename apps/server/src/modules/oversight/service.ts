import {
  LATEST_COUNT,
  type AuditEntry,
  type DeletionImpact,
  type PlatformOverview,
} from '@regulars/domain/oversight';
import type { Page, PageRange } from '@regulars/domain/pagination';
import type { Transaction } from '../../platform/database/transaction';
import { storeNotFound } from '../../platform/errors';
import { listOwners } from '../accounts';
import { listStores } from '../store-management';
import { selectAuditLog, type AuditFilter } from './audit-queries';
import { countActive, selectDeletionImpact } from './queries';

export async function readOverview(tx: Transaction): Promise<PlatformOverview> {
  const latest = { limit: LATEST_COUNT, offset: 0 };
  const [stores, owners, active] = await Promise.all([
    listStores(tx, {}, latest),
    listOwners(tx, latest),
    countActive(tx.db),
  ]);
  return {
    stores: { total: stores.total, active: active.stores },
    owners: { total: owners.total, active: active.owners },
    latestStores: stores.items,
    latestOwners: owners.items,
  };
}

export async function readDeletionImpact(
  tx: Transaction,
  storeId: string,
): Promise<DeletionImpact> {
  const impact = await selectDeletionImpact(tx.db, storeId);
  if (!impact) throw storeNotFound(storeId);
  return { ...impact, otherLocations: impact.otherLocations || undefined };
}

export async function listAuditLog(
  tx: Transaction,
  filter: AuditFilter,
  range: PageRange,
): Promise<Page<AuditEntry>> {
  const { items, total } = await selectAuditLog(tx.db, filter, range);
  return { items: items.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), total };
}
