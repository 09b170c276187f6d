import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { Connection, Engine } from './engine';
import type { Db, Tables } from './tables';

export function createQueryBuilder(engine: Engine): Db {
  const pool = {
    // Kysely's type also has an overload for cursors, which it uses only when given a cursor class.
    connect: () => engine.connect().then(checkingCommits) as Promise<PostgresPoolClient>,
    end: () => engine.close(),
  };
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

/** After a failed query, PostgreSQL answers `commit` by rolling back, and calls that no error. */
function checkingCommits(connection: Connection): Connection {
  return {
    ...connection,
    async query<Row>(text: string, values?: readonly unknown[]) {
      const result = await connection.query<Row>(text, values);
      if (text === 'commit' && result.command === 'ROLLBACK') {
        throw new Error('A query failed, so the database rolled the transaction back.');
      }
      return result;
    },
  };
}
