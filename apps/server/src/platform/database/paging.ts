import type { Page, PageRange } from '@regulars/domain/pagination';
import type { SelectQueryBuilder } from 'kysely';

/** One page of an ordered query, and the number of rows in all. */
export async function selectPage<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
  { limit, offset }: PageRange,
): Promise<Page<Row>> {
  const count = query
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .$castTo<{ total: number }>();
  const [items, { total }] = await Promise.all([
    query.limit(limit).offset(offset).execute(),
    count.executeTakeFirstOrThrow(),
  ]);
  return { items, total };
}

/** A LIKE pattern that finds `text` anywhere, with its own wildcards taken literally. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}
