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
