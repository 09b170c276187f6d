import type { Storefront } from '@regulars/domain/members';
import type { StoreSettings } from '../../platform/database/store-settings';
import { notFound } from '../../platform/errors';
import { inactiveStore } from '../../platform/http/session';
import type { Services } from '../../platform/services';
import { presentCounter, selectStoreBySubdomain } from '../stores';
import { providerOf } from '../texts';
import { listWallets } from '../wallets';

export async function findOpenStore(
  { database }: Services,
  subdomain: string,
): Promise<StoreSettings> {
  const store = await selectStoreBySubdomain(database.unscoped, subdomain);
  if (!store) throw notFound('No store has this subdomain', { code: 'store_not_found' });
  if (!store.isActive) throw inactiveStore();
  return store;
}

export async function readStorefront(services: Services, subdomain: string): Promise<Storefront> {
  const store = await findOpenStore(services, subdomain);
  const provider = providerOf(services, store);
  const from = services.config.TWILIO_FROM;
  return {
    ...presentCounter(store, services.clock.now()),
    isOpen: provider !== null,
    textsFrom: provider === 'twilio' && from?.startsWith('+') ? from : undefined,
    wallets: listWallets(services),
  };
}
