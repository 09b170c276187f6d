import { parseMemberSearch } from '@regulars/domain/members';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { matching } from './search-queries';

/** A condition on `customers`: those whom Manage Customers would find for this text. */
export function isFoundBy(text: string): RawBuilder<SqlBool> {
  const search = parseMemberSearch(text);
  return sql`(phone is not null and ${search ? matching(search) : sql`true`})`;
}
