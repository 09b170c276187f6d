import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Connection } from './engine';
import type { Db, Tables } from './tables';
import { parseRows, toText } from './values';

const adapter = new PostgresAdapter();
const compiler = new PostgresQueryCompiler();
const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

class QueryDriver extends DummyDriver {
  constructor(private readonly query: Connection['query']) {
    super();
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve({
      executeQuery: (compiled) => this.execute(compiled),
      streamQuery() {
        throw new Error('Streaming would hold the connection. Read in batches instead.');
      },
    });
  }

  override beginTransaction(): Promise<void> {
    throw new Error('Open transactions with `inStore` or `inPlatform`.');
  }

  private async execute<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const result = await this.query(sql, parameters.map(toText));
    return { rows: parseRows(result) as Row[], numAffectedRows: BigInt(result.rowCount) };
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
