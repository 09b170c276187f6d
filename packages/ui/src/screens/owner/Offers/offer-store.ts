import { formatCount } from '@regulars/domain/points';
import type { ProgramSettings } from '@regulars/domain/stores';

/** What the reward and promotion pages need to know of the store. */
export type OfferStore = Pick<ProgramSettings, 'pointsPerDollar' | 'timezone' | 'brandColor'> & {
  /** For a program with several locations. */
  locations?: OfferLocations;
};

export interface OfferLocations {
  currentId: string;
  /** Those that the account may name, which for a manager is not all. */
  own: readonly { id: string; name: string }[];
}

interface Placed {
  storeIds?: string[];
}

export function isOfferedHere({ storeIds = [] }: Placed, locations?: OfferLocations): boolean {
  return !locations || storeIds.length === 0 || storeIds.includes(locations.currentId);
}

/** "Only at North", or nothing for an offer that every location has. */
export function describePlaces(
  { storeIds = [] }: Placed,
  locations?: OfferLocations,
): string | undefined {
  if (!locations || storeIds.length === 0) return undefined;
  const names = locations.own.filter(({ id }) => storeIds.includes(id)).map(({ name }) => name);
  const isListed = names.length === storeIds.length && names.length <= 2;
  return `Only at ${isListed ? names.join(' and ') : formatCount(storeIds.length, 'location')}`;
}
