import type { ProgramSettings } from '@regulars/domain/stores';

/** What the reward and promotion pages need to know of the store. */
export type OfferStore = Pick<ProgramSettings, 'pointsPerDollar' | 'timezone' | 'brandColor'>;
