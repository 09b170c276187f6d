// The baseline for awards: no session, validation, tenancy, rules, idempotency, totals or logging.
import { fastify } from 'fastify';
import pg from 'pg';
import { openPglite } from '../../apps/server/src/platform/database/embedded/pglite';
import { memberInSql } from './members';

type Query = (text: string, values?: unknown[]) => Promise<unknown>;
type Transact = (work: (query: Query) => Promise<unknown>) => Promise<unknown>;

const { id } = memberInSql('n % 100000 + 1');

// As many rows as the store that it is compared with, and only the indexes that any shop would need.
const SETUP = [
  `create table customers as select ${id} as id, 0::bigint as balance from generate_series(1, 100000) n`,
  `create table orders as select gen_random_uuid() as id, ${id} as customer_id, 1250 as cents,
    timestamptz '2026-01-01' as created_at from generate_series(1, 800000) n`,
  `create table entries as select n::bigint as id, ${id} as customer_id, 12::bigint as points,
    timestamptz '2026-01-01' as created_at from generate_series(1, 1000000) n`,
  'alter table customers add primary key (id)',
  `alter table orders add primary key (id), alter id set default gen_random_uuid(),
    add foreign key (customer_id) references customers not valid`,
  'alter table entries add primary key (id), add foreign key (customer_id) references customers not valid',
  'alter table entries alter id add generated always as identity (start 1000001)',
  'create index on orders (customer_id)',
  'create index on entries (customer_id)',
  'analyze',
  'checkpoint',
];

async function connect({ DATABASE_URL, DATA_DIR = '' }: NodeJS.ProcessEnv): Promise<Transact> {
  if (!DATABASE_URL) {
    const pglite = await openPglite(DATA_DIR);
    return (work) => pglite.transaction((tx) => work((text, values) => tx.query(text, values)));
  }
  const pool = new pg.Pool({ connectionString: DATABASE_URL, idleTimeoutMillis: 0 });
  return async (work) => {
    const client = await pool.connect();
    await client.query('begin');
    await work((text, values) => client.query(text, values));
    await client.query('commit');
    client.release();
  };
}

const transact = await connect(process.env);
for (const statement of SETUP) await transact((query) => query(statement));

const app = fastify();
app.get('/api/health', () => ({ status: 'ok' }));
app.post<{ Body: { customerId: string; amount: number } }>(
  '/api/store-orders/manual',
  async ({ body }) => {
    const { customerId, amount } = body;
    const [points, now] = [Math.floor(amount), new Date()];
    await transact(async (query) => {
      await query('insert into orders (customer_id, cents, created_at) values ($1, $2, $3)', [
        customerId,
        Math.round(amount * 100),
        now,
      ]);
      await query('insert into entries (customer_id, points, created_at) values ($1, $2, $3)', [
        customerId,
        points,
        now,
      ]);
      await query('update customers set balance = balance + $2 where id = $1', [
        customerId,
        points,
      ]);
    });
    return { pointsAwarded: points };
  },
);
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
