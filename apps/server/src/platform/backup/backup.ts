import { randomBytes } from 'node:crypto';
import { transact, withConnection, type Connection, type Engine } from '../database/engine';
import { OperatorError } from '../errors';
import { VERSION } from '../version';
import { writeArchive, type Batch, type Header } from './archive';
import { listTables, quote, selectPairs, type Table } from './catalog';

const BEGIN_SNAPSHOT = 'begin isolation level repeatable read read only; set local datestyle = iso';
const ROWS_PER_BATCH = 500;

interface Snapshot {
  header: Header;
  cursors: { name: string; table: Table }[];
}

/** Writes everything as of one moment, while the database goes on serving. Returns the row count. */
export async function backUp(engine: Engine, file: string, now: Date): Promise<number> {
  const inSnapshot = <T>(work: (connection: Connection) => Promise<T>): Promise<T> =>
    withConnection(engine, (connection) =>
      transact(connection, BEGIN_SNAPSHOT, () => work(connection)),
    );

  if (engine.kind === 'postgres') {
    return inSnapshot(async (connection) => {
      const snapshot = await openCursors(connection, 'without hold', now);
      return writeArchive(file, snapshot.header, fetchAll(snapshot, connection));
    });
  }

  // A long transaction would keep the one connection from the shop. Held cursors are copied aside
  // at commit, and can then be read in turns with other queries.
  const snapshot = await inSnapshot(async (connection) => {
    // Frees what a backup that was killed has left behind.
    await connection.query('close all');
    return openCursors(connection, 'with hold', now);
  });
  const inTurns: Pick<Connection, 'query'> = {
    query: (text) => withConnection(engine, (connection) => connection.query(text)),
  };
  return writeArchive(file, snapshot.header, fetchAll(snapshot, inTurns));
}

async function openCursors(
  connection: Connection,
  lifetime: 'with hold' | 'without hold',
  now: Date,
): Promise<Snapshot> {
  const tables = await listTables(connection);
  const marks = tables.some(({ name }) => name === 'installation')
    ? await selectPairs(connection, 'select name, value from installation')
    : {};
  if (!marks.secretCheck) throw new OperatorError('This database holds no Regulars data.');

  const prefix = `backup_${randomBytes(4).toString('hex')}`;
  const cursors = tables.map((table, index) => ({ name: `${prefix}_${index}`, table }));
  for (const { name, table } of cursors) {
    const cells = table.columns.map((column) => `${quote(column)}::text`).join(', ');
    await connection.query(`declare ${name} no scroll cursor ${lifetime} for
      select to_json(array[${cells}]) as cells from ${quote(table.name)}`);
  }

  const header: Header = {
    kind: 'regulars-backup',
    version: VERSION,
    createdAt: now.toISOString(),
    secretCheck: marks.secretCheck,
    migrations: await selectPairs(connection, 'select name, checksum from migrations'),
    sequences: await selectPairs(
      connection,
      `select sequencename, last_value from pg_sequences
      where schemaname = 'public' and last_value is not null`,
    ),
  };
  return { header, cursors };
}

async function* fetchAll(
  { cursors }: Snapshot,
  connection: Pick<Connection, 'query'>,
): AsyncGenerator<Batch> {
  for (const { name, table } of cursors) {
    for (;;) {
      const fetched = await connection.query<{ cells: Batch['rows'][number] }>(
        `fetch ${ROWS_PER_BATCH} from ${name}`,
      );
      const rows = fetched.rows.map(({ cells }) => cells);
      if (rows.length === 0) break;
      yield { kind: 'rows', table: table.name, columns: table.columns, rows };
    }
    await connection.query(`close ${name}`);
  }
}
