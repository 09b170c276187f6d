import { roundToHundredths } from '@regulars/domain/points';
import { formatMonth } from '@regulars/domain/reports';
import {
  NEW_STORE_DEFAULTS,
  restartsExpiryClock,
  type NewStore,
  type StoreChange,
} from '@regulars/domain/stores';
import { localMonth } from '@regulars/domain/time';
import { recordAudit, type AuditEvent } from '../../platform/audit';
import { changesBetween } from '../../platform/changes';
import { after, MINUTE } from '../../platform/clock';
import { onViolation } from '../../platform/database/constraints';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Transaction } from '../../platform/database/transaction';
import { conflict, storeNotFound } from '../../platform/errors';
import { endStoreSessions } from '../accounts';
import { insertStore, isMerchantTaken, selectStoreForUpdate, writeStore } from './queries';
import { openKeys, presentSettings, sealKey } from './store';

/** A deactivation that is taken back this soon signs nobody out. */
const UNDO_WINDOW = MINUTE;

const KEY_COLUMNS = [
  ['cloverApiKey', 'cloverApiKeyEncrypted'],
  ['ghlApiKey', 'ghlApiKeyEncrypted'],
  ['ghlFineToken', 'ghlFineTokenEncrypted'],
] as const;

const refuseTakenSubdomain = onViolation({
  stores_subdomain_unique: () =>
    conflict('This subdomain is already taken', { code: 'subdomain_taken', field: 'subdomain' }),
});

async function refuseTakenMerchant({ db }: Transaction, store: StoreSettings): Promise<void> {
  if (!(await isMerchantTaken(db, store))) return;
  throw conflict('Another store has this merchant ID, and each sale would earn twice', {
    code: 'merchant_taken',
    field: 'cloverMerchantId',
  });
}

export async function auditStore(
  tx: Transaction,
  verb: string,
  { id, name }: StoreSettings,
  details?: AuditEvent['details'],
): Promise<void> {
  await recordAudit(tx, {
    action: `store.${verb}`,
    target: { type: 'store', id, label: name },
    details,
  });
}

export async function createStore(tx: Transaction, given: NewStore): Promise<StoreSettings> {
  const {
    cloverApiKey,
    ghlApiKey,
    ghlFineToken,
    pointsPerDollar,
    purchaseReferralPercentage,
    ...fields
  } = { ...NEW_STORE_DEFAULTS, isActive: true, ...given };
  const store = await insertStore(tx.db, {
    ...fields,
    cloverApiKeyEncrypted: sealKey(tx.secrets, cloverApiKey),
    ghlApiKeyEncrypted: sealKey(tx.secrets, ghlApiKey),
    ghlFineTokenEncrypted: sealKey(tx.secrets, ghlFineToken),
    cloverMerchantId: fields.cloverMerchantId || null,
    ghlLocationId: fields.ghlLocationId || null,
    rateHundredths: roundToHundredths(pointsPerDollar),
    referralPercentHundredths: roundToHundredths(purchaseReferralPercentage),
    expiryClockStartedAt: tx.now,
    createdAt: tx.now,
    updatedAt: tx.now,
  }).catch(refuseTakenSubdomain);

  await refuseTakenMerchant(tx, store);
  await auditStore(tx, 'created', store);
  return store;
}

export async function holdStore(tx: Transaction, id: string): Promise<StoreSettings> {
  const store = await selectStoreForUpdate(tx.db, id);
  if (!store) throw storeNotFound(id);
  return store;
}

/** An entry goes in the month of its store's clock, so that clock must not turn back past a final statement. */
function refuseReopeningMonth(tx: Transaction, store: StoreSettings, timezone: string): void {
  const monthThere = localMonth(tx.now, timezone);
  const isFinal =
    localMonth(store.createdAt, store.timezone) <= monthThere &&
    monthThere < localMonth(tx.now, store.timezone);
  if (!isFinal) return;
  throw conflict(
    `It is still ${formatMonth(monthThere)} in that time zone, and that month's statement is final. Try again once the month has ended there.`,
    { code: 'month_closed', field: 'timezone' },
  );
}

function applyChange(
  tx: Transaction,
  store: StoreSettings,
  change: Omit<StoreChange, 'isActive'>,
): StoreSettings {
  const {
    cloverApiKey,
    ghlApiKey,
    ghlFineToken,
    pointsPerDollar,
    purchaseReferralPercentage,
    ...fields
  } = change;
  const next = { ...store, ...fields };
  next.cloverMerchantId ||= null;
  next.ghlLocationId ||= null;
  if (pointsPerDollar !== undefined) next.rateHundredths = roundToHundredths(pointsPerDollar);
  if (purchaseReferralPercentage !== undefined)
    next.referralPercentHundredths = roundToHundredths(purchaseReferralPercentage);
  if (restartsExpiryClock(store.pointsExpiryDays, next.pointsExpiryDays))
    next.expiryClockStartedAt = tx.now;

  // Sealing gives new text each time, so a key that is only sent again is left as it is.
  const keys = openKeys(tx.secrets, store);
  for (const [name, column] of KEY_COLUMNS) {
    if (change[name] !== undefined && change[name] !== keys[name])
      next[column] = sealKey(tx.secrets, change[name]);
  }
  return next;
}

/** Works in a platform transaction, or in the store's own. A change to nothing writes nothing. */
export async function updateStore(
  tx: Transaction,
  id: string,
  { isActive, ...change }: StoreChange,
): Promise<StoreSettings> {
  const store = await (isActive === undefined
    ? holdStore(tx, id)
    : setStoreStatus(tx, id, isActive));
  const next = applyChange(tx, store, change);
  refuseReopeningMonth(tx, store, next.timezone);
  const changedKeys = KEY_COLUMNS.filter(([, column]) => next[column] !== store[column]);
  const details = {
    ...changesBetween(presentSettings(store), presentSettings(next)),
    ...Object.fromEntries(
      changedKeys.map(([name, column]) => [name, next[column] ? 'changed' : 'removed']),
    ),
  };
  if (Object.keys(details).length === 0) return store;

  const saved = await writeStore(tx.db, id, { ...next, id: undefined, updatedAt: tx.now }).catch(
    refuseTakenSubdomain,
  );
  if ('cloverMerchantId' in details || 'orderingSystem' in details)
    await refuseTakenMerchant(tx, saved);
  await auditStore(tx, 'updated', saved, details);
  return saved;
}

/**
 * An inactive store's sessions stay on record, so that their calls can be told why they are
 * refused. They are dropped when it reopens.
 */
export async function setStoreStatus(
  tx: Transaction,
  id: string,
  isActive: boolean,
): Promise<StoreSettings> {
  const store = await holdStore(tx, id);
  if (store.isActive === isActive) return store;

  const isUndo = store.deactivatedAt !== null && tx.now < after(store.deactivatedAt, UNDO_WINDOW);
  if (isActive && !isUndo) await endStoreSessions(tx, id);
  await auditStore(tx, isActive ? 'activated' : 'deactivated', store);
  return writeStore(tx.db, id, {
    isActive,
    deactivatedAt: isActive ? null : tx.now,
    updatedAt: tx.now,
  });
}
