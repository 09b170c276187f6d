/**
 * What only the Regulars apps need. It may change in any release: other programs should import the
 * other entries.
 *
 * @packageDocumentation
 */
export {};
