import { DEFAULT_POINTS_PER_DOLLAR } from '@regulars/domain/points';
import type { kioskLegalMessages } from '../../../messages/en/kiosk-legal';
import type { Texts } from '../../../messages/use-messages';
import type { KioskStore } from '../kiosk-store';

const EXPIRY_DAYS_WHEN_UNKNOWN = 30;

type LegalTexts = Texts<typeof kioskLegalMessages>;

export interface LegalText {
  title: string;
  sections: [heading: string, body: string][];
}

export function terms(store: KioskStore, texts: LegalTexts): LegalText {
  const rate = store.pointsPerDollar ?? DEFAULT_POINTS_PER_DOLLAR;
  const days = store.pointsExpiryDays ?? EXPIRY_DAYS_WHEN_UNKNOWN;
  return {
    title: texts.terms,
    sections: [
      [texts.earningHeading, texts.earning({ rate })],
      [texts.redeemingHeading, texts.redeeming],
      [texts.expiryHeading, days === 0 ? texts.noExpiry : texts.expiry({ days })],
      [texts.textsHeading, texts.textsTerms],
      [texts.oneAccountHeading, texts.oneAccount],
    ],
  };
}

export function privacyPolicy(store: KioskStore, texts: LegalTexts): LegalText {
  return {
    title: texts.privacy,
    sections: [
      [texts.collectedHeading, texts.collected],
      [texts.notCollectedHeading, texts.notCollected],
      [texts.useHeading, texts.use({ store: store.name ?? texts.unnamedStore })],
      [texts.textsHeading, texts.textsPrivacy],
      [texts.choicesHeading, texts.choices],
    ],
  };
}
