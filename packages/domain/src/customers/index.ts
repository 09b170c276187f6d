export { customerSchema, type CheckInResult, type Customer, type CustomerLookup } from './customer';
export {
  EARLIEST_BIRTHDAY,
  firstName,
  INVALID_REFERRAL_CODE,
  normalizeReferralCode,
  profileErrorRoutes,
  REFERRAL_CODE_ALPHABET,
  REFERRAL_CODE_LENGTH,
  validateBirthday,
  validateProfile,
  type ProfileDraft,
} from './profile';
export { smsConsentWording } from './sms-consent';
