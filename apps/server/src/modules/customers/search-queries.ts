import { parseMemberSearch, type MemberSearch } from '@regulars/domain/members';
import { PHONE_DIGITS } from '@regulars/domain/phone';
import { sql, type RawBuilder, type SqlBool } from 'kysely';

const STORED_PHONE_LENGTH = '+1'.length + PHONE_DIGITS;
const LAST_CODE_POINT = sql`chr(1114111)`;

function keyStartsWith(column: string, text: string, word: 1 | -1): RawBuilder<SqlBool> {
  // A subquery, so that the text is folded once and not for every row.
  const start = sql`name_from_word(${text}, ${sql.lit(word)})`;
  return sql`${sql.ref(column)} between (select ${start}) and (select ${start} || ${LAST_CODE_POINT})`;
}

function nameMatches(name: string): RawBuilder<SqlBool>[] {
  return [
    ...['nameKey', 'nameKeySecond', 'nameKeyThird', 'nameKeyLast'].map((column) =>
      keyStartsWith(column, name, 1),
    ),
    // "Mary Watson" finds Mary Jane Watson, whose last key is "watson mary jane".
    ...(/\s/.test(name) ? [keyStartsWith('nameKeyLast', name, -1)] : []),
  ];
}

function phoneMatches(prefix: string, suffix: string | undefined): RawBuilder<SqlBool>[] {
  const [low, high] = ['0', '9'].map((digit) => prefix.padEnd(STORED_PHONE_LENGTH, digit));
  const starts = sql<SqlBool>`phone between ${low} and ${high}`;
  if (suffix === undefined) return [starts];
  return [starts, sql`(phone_last_four = ${suffix.slice(-4)} and phone like ${`%${suffix}`})`];
}

/** Every branch is a range of one index, so the cost follows the matches and not the store's size. */
export function matching(search: MemberSearch): RawBuilder<SqlBool> {
  const branches =
    'name' in search
      ? nameMatches(search.name)
      : phoneMatches(search.phonePrefix, search.phoneSuffix);
  return sql`(${sql.join(branches, sql` or `)})`;
}

/** A condition on `customers`: those whom Manage Customers would find for this text. */
export function isFoundBy(text: string): RawBuilder<SqlBool> {
  const search = parseMemberSearch(text);
  return sql`(phone is not null and ${search ? matching(search) : sql`true`})`;
}
