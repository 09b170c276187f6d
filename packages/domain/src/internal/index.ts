/**
 * What only the Regulars apps need. It may change in any release: other programs should import the
 * other entries.
 *
 * @packageDocumentation
 */
export { formatBirthday, hasBirthYear, UNKNOWN_BIRTH_YEAR } from '../customers/birthday';
export * from '../imports/internal';
export * from '../orders/internal';
export * from '../contract/system-health';
export { countProblems } from '../oversight/count-problems';
export {
  systemHealthSchema,
  type BrokenConnection,
  type FailingJob,
  type SystemHealth,
} from '../oversight/system-health';
export { keepConsent } from '../contract/replies';
export { isUnclearReply } from '../texts/replies';
export { foldForSearch } from '../fields/search';
export * from '../contract/demo';
export { validateEmail, type SignedIn } from '../accounts/sign-in';
export { INVITATION_DAYS, validateStaff } from '../accounts/staff';
export { PAIRING_MINUTES } from '../devices/pairing';
export { ACTIVE_WITHIN_DAYS, STORE_HEALTH_SORTS } from '../oversight/store-health';
export { flatTerms } from '../earning/defaults';
export { basePointsOn, pointsOn, usedPromotion, type Basis } from '../earning/earn';
export { explainEarning } from '../earning/explain';
export { REHEARSAL_DAYS, replay, type PastSale } from '../earning/replay';
export { bonusAt } from '../earning/schedule';
export { earningTermsSchema, findContradictions } from '../earning/terms';
export { TIER_WINDOW_MS, tierFor, tiersAbove } from '../earning/tiers';
export { COHORT_MONTHS } from '../reports/results';
export { costOf, costOfPoints } from '../rewards/cost';
export { BIRTHDAY_GIFT_GAP_DAYS, GIFT_OCCASIONS, newGiftSchema } from '../rewards/gift';
export { countHeldOut, estimateLift, HOLD_OUT, isConclusive, type Sample } from '../texts/lift';
export { localTime } from '../time/local-date';
export { previewAward, type AwardPreview } from '../earning/preview';
export { spanishConsentWording } from '../customers/sms-consent';
export { CODE_DIGITS, CODE_MINUTES, LOGO_LIMITS, WALLETS } from '../members/own-card';
export { SPANISH_TEXTS } from '../texts/spanish';
export { newApiKeySchema } from '../connections/api-key';
export { ALL_SERVICE_NAMES, REGISTERS, type AnyService } from '../connections/register';
export { newWebhookSchema } from '../connections/webhook';
export { discountOf } from '../redemptions/discount';
export { SMS_LIMIT_WHEN_MISSING } from '../stores/store';
