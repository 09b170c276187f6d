import { NOT_CONNECTED, type ProgramSettings, type Store } from '@regulars/domain/stores';
import type { StoreSettings } from '../../platform/database/store-settings';
import type { Secrets } from '../../platform/secrets';

/** What an owner may change. */
export function presentProgram(store: StoreSettings): ProgramSettings {
  return {
    pointsPerDollar: store.rateHundredths / 100,
    initialPoints: store.initialPoints,
    isReferralEnabled: store.isReferralEnabled,
    referralPoints: store.referralPoints,
    purchaseReferralPercentage: store.referralPercentHundredths / 100,
    timezone: store.timezone,
    programTimezone: store.programTimezone,
    pointsExpiryDays: store.pointsExpiryDays,
    brandColor: store.brandColor,
    language: store.language,
    confirmRedemptionsAbove: store.confirmAbove,
  };
}

/** The fields that anyone in the store may see. */
export function presentStore(store: StoreSettings): Store {
  return {
    id: store.id,
    name: store.name,
    subdomain: store.subdomain,
    isActive: store.isActive,
    programId: store.programId,
    orderingSystem: store.orderingSystem,
    ...presentProgram(store),
    logoUrl: logoUrlOf(store),
    createdAt: store.createdAt.toISOString(),
    updatedAt: store.updatedAt.toISOString(),
  };
}

/** Every setting except the keys. */
export function presentSettings(store: StoreSettings): Store {
  const { smsLimit, cloverMerchantId, ghlLocationId } = store;
  return { ...presentStore(store), smsLimit, cloverMerchantId, ghlLocationId };
}

/** Null for a service that is not connected. */
export function sealKey(secrets: Secrets, key: string | null | undefined): string | null {
  return !key || key.toLowerCase() === NOT_CONNECTED ? null : secrets.encrypt(key);
}

export function openKeys(
  secrets: Secrets,
  store: StoreSettings,
): Pick<Store, 'cloverApiKey' | 'ghlApiKey' | 'ghlFineToken'> {
  const open = (sealed: string | null): string | null => sealed && secrets.decrypt(sealed);
  return {
    cloverApiKey: open(store.cloverApiKeyEncrypted) ?? NOT_CONNECTED,
    ghlApiKey: open(store.ghlApiKeyEncrypted) ?? NOT_CONNECTED,
    ghlFineToken: open(store.ghlFineTokenEncrypted),
  };
}

export function logoUrlOf({ logoHash }: Pick<StoreSettings, 'logoHash'>): string | null {
  return logoHash && `/api/logos/${logoHash}.png`;
}
