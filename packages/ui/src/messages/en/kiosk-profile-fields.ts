import { defineMessages } from '../define-messages';

export const kioskProfileFieldsMessages = defineMessages('kioskProfileFields', {
  referralCode: 'Referral Code (Optional)',
});
