import type { Database } from './database';
import { withConnection } from './engine';

const TABLES = `select format('%I', tablename) as name from pg_tables where schemaname = 'public'`;

// Statistics go stale as a table grows, and the planner then chooses poorly.
const GROWN_TABLES = `
  select oid::regclass::text as name from pg_class
  where relkind = 'r' and relnamespace = 'public'::regnamespace
    and pg_relation_size(oid) / 8192 > relpages * 1.2 + 8`;

/** Refreshes the planner's statistics where they are stale. Call it after loading many rows. */
export function analyzeGrownTables(database: Database): Promise<void> {
  return forEachTable(database, GROWN_TABLES, 'analyze');
}

export function vacuumTables(database: Database): Promise<void> {
  return forEachTable(database, TABLES, 'vacuum (analyze)');
}

export async function checkpoint({ engine }: Database): Promise<void> {
  await withConnection(engine, (connection) => connection.query('checkpoint'));
}

/** One table per turn, so that requests are served in between. */
async function forEachTable({ engine }: Database, tables: string, command: string): Promise<void> {
  const { rows } = await withConnection(engine, (connection) =>
    connection.query<{ name: string }>(tables),
  );
  for (const { name } of rows) {
    await withConnection(engine, (connection) => connection.query(`${command} ${name}`));
  }
}
