/**
 * What only the Regulars apps need. It may change in any release: other programs should import the
 * other entries.
 *
 * @packageDocumentation
 */
export { formatBirthday, hasBirthYear, UNKNOWN_BIRTH_YEAR } from '../customers/birthday';
export * from '../imports/internal';
export * from '../orders/internal';
