import { roundToHundredths } from '@regulars/domain/points';
import { NEW_STORE_DEFAULTS, type NewStore, NOT_CONNECTED, type Store } from '@regulars/domain/stores';
import { recordAudit } from '../../platform/audit';
import { onViolation } from '../../platform/database/constraints';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Transaction } from '../../platform/database/transaction';
import { conflict } from '../../platform/errors';
import { insertStore } from './queries';

const refuseTakenSubdomain = onViolation({
  stores_subdomain_unique: () =>
    conflict('This subdomain is already taken', { code: 'subdomain_taken', field: 'subdomain' }),
});

function sealKey(tx: Transaction, key: string | null | undefined): string | null {
  return !key || key.toLowerCase() === NOT_CONNECTED ? null : tx.secrets.encrypt(key);
}

export async function createStore(tx: Transaction, given: NewStore): Promise<StoreSettings> {
  const fields = { ...NEW_STORE_DEFAULTS, ...given };
  const store = await insertStore(tx.db, {
    name: fields.name,
    subdomain: fields.subdomain,
    cloverApiKeyEncrypted: sealKey(tx, fields.cloverApiKey),
    ghlApiKeyEncrypted: sealKey(tx, fields.ghlApiKey),
    ghlFineTokenEncrypted: sealKey(tx, fields.ghlFineToken),
    cloverMerchantId: fields.cloverMerchantId || null,
    ghlLocationId: fields.ghlLocationId || null,
    rateHundredths: roundToHundredths(fields.pointsPerDollar),
    referralPoints: fields.referralPoints,
    isReferralEnabled: fields.isReferralEnabled,
    referralPercentHundredths: roundToHundredths(fields.purchaseReferralPercentage),
    smsLimit: fields.smsLimit,
    initialPoints: fields.initialPoints,
    orderingSystem: fields.orderingSystem,
    isActive: fields.isActive ?? true,
    timezone: fields.timezone,
    pointsExpiryDays: fields.pointsExpiryDays,
    expiryClockStartedAt: tx.now,
    brandColor: fields.brandColor,
    createdAt: tx.now,
    updatedAt: tx.now,
  }).catch(refuseTakenSubdomain);

  recordAudit(tx, {
    action: 'store.created',
    target: { type: 'store', id: store.id, label: store.name },
  });
  return store;
}

/** The fields that anyone in the store may see. */
export function presentStore(store: StoreSettings): Store {
  return {
    id: store.id,
    name: store.name,
    subdomain: store.subdomain,
    isActive: store.isActive,
    orderingSystem: store.orderingSystem,
    pointsPerDollar: store.rateHundredths / 100,
    initialPoints: store.initialPoints,
    isReferralEnabled: store.isReferralEnabled,
    referralPoints: store.referralPoints,
    purchaseReferralPercentage: store.referralPercentHundredths / 100,
    timezone: store.timezone,
    pointsExpiryDays: store.pointsExpiryDays,
    brandColor: store.brandColor,
    createdAt: store.createdAt.toISOString(),
    updatedAt: store.updatedAt.toISOString(),
  };
}
