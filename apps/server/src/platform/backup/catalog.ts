import pg from 'pg';
import type { Connection } from '../database/engine';

export const quote = pg.escapeIdentifier;

export interface Table {
  name: string;
  /** Without generated columns, which cannot be written. */
  columns: string[];
}

/** Read from the database itself, so that no new table or column can be left out. */
export async function listTables(connection: Connection): Promise<Table[]> {
  const { rows } = await connection.query(`
    select relname, json_agg(attname order by attnum)
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows.map(([name, columns]) => ({
    name: String(name),
    columns: JSON.parse(String(columns)) as string[],
  }));
}

/** A query's two columns, as keys and values. */
export async function selectPairs(
  connection: Connection,
  query: string,
): Promise<Record<string, string>> {
  const { rows } = await connection.query(query);
  return Object.fromEntries(rows.map(([key, value]) => [String(key), String(value)]));
}
