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
