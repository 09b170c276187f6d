// The baseline for awards: no session, validation, tenancy, rules, idempotency, totals or logging.
import { fastify } from 'fastify';
import pg from 'pg';
import { openPglite } from '../../apps/server/src/platform/database/embedded/pglite';
import { memberInSql } from './members';

type Query = (text: string, values?: unknown[]) => Promise<unknown>;
type Transact = (work: (query: Query) => Promise<unknown>) => Promise<unknown>;

const SETUP = [
  'create table customers (id uuid primary key, balance bigint not null)',
  `create table orders (id uuid primary key default gen_random_uuid(),
    customer_id uuid not null references customers, cents integer not null, created_at timestamptz not null)`,
  `create table entries (id bigint generated always as identity primary key,
    customer_id uuid not null references customers, points bigint not null, created_at timestamptz not null)`,
  'create index on orders (customer_id)',
  'create index on entries (customer_id)',
  `insert into customers select ${memberInSql('n').id}, 0 from generate_series(1, 100000) n`,
  'analyze customers',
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
