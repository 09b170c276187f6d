import { parseMemberSearch } from '@regulars/domain/members';
import { type RawBuilder, sql } from 'kysely';
import { matching } from './search-queries';

/** A subquery of the customers whom Manage Customers would find for this text. */
export function idsFoundBy(text: string): RawBuilder<string> {
  const search = parseMemberSearch(text);
  return sql`(select id from customers where phone is not null and ${search ? matching(search) : sql`true`})`;
}
