import pg from 'pg';
import type { Connection } from '../database/engine';

export const quote = pg.escapeIdentifier;

export interface Table {
  name: string;
  /** Without generated columns, which cannot be written. */
  columns: string[];
  /** Each column's SQL type, by its name. */
  types: Record<string, string>;
}

/** Read from the database itself, so that no new table or column can be left out. */
export async function listTables(connection: Connection): Promise<Table[]> {
  const { rows } = await connection.query<Table>(`
    select relname as name, json_agg(attname order by attnum) as columns,
      json_object_agg(attname, format_type(atttypid, atttypmod)) as types
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

/** A query's two columns, as keys and values. */
export async function selectPairs(
  connection: Connection,
  query: string,
): Promise<Record<string, string>> {
  const { rows } = await connection.query<{ key: string; value: string }>(
    `select key::text, value::text from (${query}) as pairs (key, value)`,
  );
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}
