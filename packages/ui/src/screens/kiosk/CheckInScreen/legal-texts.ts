import { DEFAULT_POINTS_PER_DOLLAR, formatCount, formatEarnRate } from '@regulars/domain/points';
import type { KioskStore } from '../kiosk-store';

const EXPIRY_DAYS_WHEN_UNKNOWN = 30;

export interface LegalText {
  title: string;
  sections: [heading: string, body: string][];
}

function expiryClause(days: number): string {
  return days === 0
    ? 'Your points do not expire. If the store sets an expiry period, it will be shown here.'
    : `Points expire ${formatCount(days, 'day')} after your last visit. A check-in, a purchase or a redemption counts as a visit.`;
}

export function terms(store: KioskStore): LegalText {
  const rate = formatEarnRate(store.pointsPerDollar ?? DEFAULT_POINTS_PER_DOLLAR);
  return {
    title: 'Terms & Conditions',
    sections: [
      [
        'Earning points',
        `Points are earned from your purchase total, at ${rate}, rounded down to a whole point. A refund takes back the points it earned.`,
      ],
      [
        'Redeeming',
        'Points can be redeemed in store for the rewards on offer. They have no cash value.',
      ],
      ['Expiry', expiryClause(store.pointsExpiryDays ?? EXPIRY_DAYS_WHEN_UNKNOWN)],
      [
        'Text messages',
        'If you agree to texts, SMS reminders and offers may be sent to your number. Frequency varies, and message and data rates may apply. Opt out at any time by replying STOP, or reply HELP for help.',
      ],
      ['One account', 'Each customer may have only one account.'],
    ],
  };
}

export function privacyPolicy({ name = 'The store' }: KioskStore): LegalText {
  return {
    title: 'Privacy Policy',
    sections: [
      [
        'What we collect',
        'Your name, phone number, birth date if you give it, visit history, order amounts from the point-of-sale system, and loyalty points.',
      ],
      ['What we do not collect', 'No email address or card data is collected.'],
      [
        'How it is used',
        `${name} uses this information to run its loyalty program, with the services that handle its sales and send its texts.`,
      ],
      [
        'Text messages',
        'Your number and your consent to texts are never passed to third parties for their marketing. Reply STOP to any text to opt out.',
      ],
      ['Your choices', 'Ask the store at any time to correct or delete your information.'],
    ],
  };
}
