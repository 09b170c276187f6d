import * as z from 'zod/mini';
import { storeOwnerSchema, type StoreOwner } from '../accounts/account';
import { storeSchema, type Store } from '../stores/store';

export const LATEST_COUNT = 5;

const tally = z.object({ total: z.number(), active: z.number() });

export const platformOverviewSchema = z.object({
  stores: tally,
  /** An owner counts as active while their store is. */
  owners: tally,
  latestStores: z.array(storeSchema),
  latestOwners: z.array(storeOwnerSchema),
});

export type PlatformOverview = z.output<typeof platformOverviewSchema>;

function latest<Item extends { createdAt?: string }>(items: readonly Item[]): Item[] {
  const time = ({ createdAt }: Item): number => Date.parse(createdAt ?? '') || 0;
  return items.toSorted((a, b) => time(b) - time(a)).slice(0, LATEST_COUNT);
}

/** The overview from whole lists, for a server that does not count them itself. */
export function summarizePlatform(
  stores: readonly Store[],
  owners: readonly StoreOwner[],
): PlatformOverview {
  return {
    stores: { total: stores.length, active: stores.filter((store) => store.isActive).length },
    owners: {
      total: owners.length,
      active: owners.filter((owner) => owner.store?.isActive).length,
    },
    latestStores: latest(stores),
    latestOwners: latest(owners),
  };
}
