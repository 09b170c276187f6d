import { sql, type RawBuilder } from 'kysely';
import pg from 'pg';

type Parser = (text: string) => unknown;

const { INT8, NUMERIC, DATE, BYTEA } = pg.types.builtins;
const INT8_ARRAY = 1016;

/**
 * By type, where the two drivers would differ. A `date` stays text, so that no time zone can shift
 * it. Sums and 64-bit integers are numbers.
 */
export const PARSERS: Record<number, Parser> = {
  [INT8]: Number,
  [NUMERIC]: Number,
  [DATE]: String,
  [BYTEA]: (text) => Buffer.from(text.slice('\\x'.length), 'hex'),
  [INT8_ARRAY]: (text) => JSON.parse(`[${text.slice(1, -1).toLowerCase()}]`) as unknown,
};

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** `column = any($1)`: one parameter, however long the list. */
export function isAmong(column: string, values: readonly string[]): RawBuilder<boolean> {
  return sql`${sql.ref(column)} = any(${values})`;
}
