import type { Store } from '@regulars/domain/stores';

/** What the kiosk shows of its store. Each part is left out of the screen until it is known. */
export type KioskStore = Partial<
  Pick<
    Store,
    | 'name'
    | 'brandColor'
    | 'timezone'
    | 'pointsPerDollar'
    | 'pointsExpiryDays'
    | 'initialPoints'
    | 'isReferralEnabled'
    | 'referralPoints'
  >
>;

/** The props that every kiosk screen takes. */
export interface KioskScreenProps {
  store: KioskStore;
  /** Says so on screen, and holds back whatever would spend points. */
  isOffline?: boolean;
}
