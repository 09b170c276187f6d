import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { Engine } from './engine';
import type { Db, Tables } from './tables';

export function createQueryBuilder(engine: Engine): Db {
  const pool = {
    // Kysely's type also has an overload for cursors, which it uses only when given a cursor class.
    connect: () => engine.connect() as Promise<PostgresPoolClient>,
    end: () => engine.close(),
  };
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
