import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type PluginTransformResultArgs,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type UnknownRow,
} from 'kysely';
import type { Connection } from './engine';
import type { Db, Tables } from './tables';
import { parseRows, toText } from './values';

const adapter = new PostgresAdapter();
const compiler = new PostgresQueryCompiler();

/** Rows are named as they are parsed, which spares copying each one to rename its keys. */
class Naming extends CamelCasePlugin {
  override transformResult({
    result,
  }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return Promise.resolve(result);
  }

  readonly ofColumn = (name: string): string => this.camelCase(name);
}

const naming = new Naming();
const plugins = [naming];

export async function runCompiled<Row>(
  query: Connection['query'],
  { sql, parameters }: CompiledQuery,
): Promise<QueryResult<Row>> {
  const result = await query(sql, parameters.map(toText));
  const rows = parseRows(result, naming.ofColumn) as Row[];
  return { rows, numAffectedRows: BigInt(result.rowCount) };
}

class QueryDriver extends DummyDriver {
  constructor(private readonly query: Connection['query']) {
    super();
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve({
      executeQuery: (compiled) => runCompiled(this.query, compiled),
      streamQuery() {
        throw new Error('Streaming would hold the connection. Read in batches instead.');
      },
    });
  }

  override beginTransaction(): Promise<void> {
    throw new Error('Open transactions with `inStore` or `inPlatform`.');
  }
}

/** Kysely over a function that runs queries. Cheap enough to make for each transaction. */
export function createQueryBuilder(query: Connection['query']): Db {
  return new Kysely<Tables>({
    plugins,
    dialect: {
      createAdapter: () => adapter,
      createDriver: () => new QueryDriver(query),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => compiler,
    },
  });
}
