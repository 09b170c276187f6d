import type { DemoSignIn } from '@regulars/domain/contract';
import { createServices } from '../bootstrap';
import { seedDemo } from '../demo';
import { manualClock, systemClock } from '../platform/clock';
import { readConfig, type Config, type Environment } from '../platform/config';
import { withConnection, type QueryResult } from '../platform/database/engine';
import { SchemaMismatchError } from '../platform/database/migrate';
import type { Storage } from '../platform/database/storage';
import { vacuumTables } from '../platform/database/upkeep';
import { OperatorError } from '../platform/errors';
import type { Log } from '../platform/log';
import type { Services } from '../platform/services';

const DEMO_FOLDER = '.data-demo';
const OUTSIDE_SERVICES = [
  'APPLE_PUSH_URL',
  'CLOVER_BASE_URL',
  'GOOGLE_WALLET_BASE_URL',
  'SQUARE_BASE_URL',
  'HIGHLEVEL_BASE_URL',
  'TWILIO_BASE_URL',
] as const;

/** The database's `demo` mark is this until seeding ends, and then the sign-ins as JSON. */
const UNFINISHED = 'unfinished';

const ROLE_NAMES = { platform_admin: 'admin', store_owner: 'owner, kiosk', cashier: 'cashier' };

const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

export function readDemoConfig(environment: Environment, mayExpose: boolean): Config {
  if (environment.DATABASE_URL) {
    throw new OperatorError(
      'The demo keeps its own data. Unset DATABASE_URL, or leave out --demo.',
    );
  }
  const config = readConfig({ ...environment, DATA_DIR: environment.DATA_DIR || DEMO_FOLDER });
  if (!isLoopback(config.HOST) && !mayExpose) {
    throw new OperatorError(
      `The demo's passwords are public, so it will not listen on ${config.HOST} without --expose-demo.`,
    );
  }
  for (const name of OUTSIDE_SERVICES) {
    const address = config[name];
    if (address && !isLoopback(new URL(address).hostname)) {
      throw new OperatorError(`The demo never calls outside services. Unset ${name}.`);
    }
  }
  return config;
}

export async function refuseDemoData(storage: Storage): Promise<void> {
  if ((await inspect(storage)).mark === undefined) return;
  throw new OperatorError(
    'This database holds the demo, whose passwords are public. Add --demo, or set another DATA_DIR.',
  );
}

/** Seeds the demo at first start, and again if that was cut short or done by another version. */
export async function openDemo(storage: Storage, config: Config, log: Log): Promise<Services> {
  const { mark, isEmpty } = await inspect(storage);
  if (mark === undefined && !isEmpty) {
    throw new OperatorError(
      `${config.DATA_DIR} holds real data, which the demo never mixes with. Set another DATA_DIR.`,
    );
  }
  if (mark !== undefined && mark !== UNFINISHED) {
    try {
      const services = await createServices(storage, { config, log });
      return { ...services, demo: { signIns: JSON.parse(mark) as DemoSignIn[], mail: [] } };
    } catch (error) {
      if (!(error instanceof SchemaMismatchError)) throw error;
    }
  }
  const signIns = await seed(storage, config, log);
  return { ...(await createServices(storage, { config, log })), demo: { signIns, mail: [] } };
}

async function seed(storage: Storage, config: Config, log: Log): Promise<DemoSignIn[]> {
  console.log('Setting up the demo stores. This happens once.');
  await run(storage, 'drop schema public cascade; create schema public');
  const clock = manualClock(systemClock.now());
  const services = await createServices(storage, { config, log, clock });
  const { unscoped } = services.database;
  await unscoped.insertInto('installation').values({ name: 'demo', value: UNFINISHED }).execute();

  await run(storage, 'set synchronous_commit = off');
  const signIns = await seedDemo({ ...services, demo: { signIns: [], mail: [] } }, clock);
  await run(storage, 'reset synchronous_commit');
  await vacuumTables(services.database);

  const value = JSON.stringify(signIns);
  await unscoped.updateTable('installation').set({ value }).where('name', '=', 'demo').execute();
  return signIns;
}

/** Looks without migrating, so that a refusal changes nothing. */
async function inspect(storage: Storage): Promise<{ mark?: string; isEmpty: boolean }> {
  const schema = await run(storage, `select 1 where to_regclass('installation') is not null`);
  if (schema.rowCount === 0) return { isEmpty: true };
  const mark = await run(storage, `select value from installation where name = 'demo'`);
  const data = await run(storage, 'select 1 from accounts union select 1 from stores');
  return { mark: mark.rows[0]?.value, isEmpty: data.rowCount === 0 };
}

function run({ engine }: Storage, script: string): Promise<QueryResult<{ value?: string }>> {
  return withConnection(engine, (connection) => connection.query(script));
}

export function describeDemo(address: string, signIns: DemoSignIn[]): string {
  const rows = signIns.map(({ label, role, email, password }) => [
    label,
    ROLE_NAMES[role],
    email,
    password,
  ]);
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(width(column))).join('   ')}`.trimEnd(),
  );
  return [
    '',
    `Regulars is running at ${address}`,
    '',
    `  Kiosk             ${address}/auth/login`,
    `  Cashier           ${address}/auth/cashier`,
    `  Owner and admin   ${address}/auth/dashboard`,
    `  Member            ${address}/m/juniper`,
    '',
    ...table,
    '',
  ].join('\n');
}
