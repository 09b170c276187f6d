// PostgreSQL as hosting companies offer it.
import * as calls from '@regulars/domain/contract';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, chownSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { createShop } from '../../apps/portal/e2e/support/shop';
import { freePort } from '../../apps/server/src/testing/postgres-cluster';
import { PATIENTLY, postgres, regulars, serve } from './support';

async function run(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

test('a private authority is refused with the remedy, which works', async () => {
  const { cluster, settings } = await postgres();
  const [key, certificate] = ['server.key', 'server.crt'].map((name) =>
    path.join(cluster.folder, name),
  );
  const subject = [
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost,IP:127.0.0.1',
  ];
  execFileSync(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'rsa:2048',
      '-nodes',
      ...subject,
      '-keyout',
      key,
      '-out',
      certificate,
    ],
    { stdio: 'ignore' },
  );
  const { uid, gid } = statSync(cluster.folder);
  chownSync(key, uid, gid);
  appendFileSync(path.join(cluster.folder, 'postgresql.conf'), 'ssl = on\n');
  await cluster.stop();
  await cluster.start();

  const DATABASE_URL = `${cluster.url()}?sslmode=require`;
  await expect(regulars({ ...settings, DATABASE_URL }, 'verify')).rejects.toThrow(
    'add sslrootcert=',
  );
  expect(
    await regulars(
      { ...settings, DATABASE_URL: `${DATABASE_URL}&sslrootcert=${certificate}` },
      'verify',
    ),
  ).toContain('Every balance');
});

test('two installs under two users share a cluster, and no role', async () => {
  const { cluster, settings } = await postgres();
  const urlOf = (user, database = user) => cluster.url(database).replace('postgres@', `${user}@`);
  for (const user of ['north', 'south']) {
    await run(
      cluster.url(),
      `create role ${user} login createrole`,
      `create database ${user} owner ${user}`,
    );
    const shop = await createShop((await serve({ ...settings, DATABASE_URL: urlOf(user) })).url);
    await shop.addCustomer('Ann', '2025550101', 12);
    expect(await shop.api.all(calls.listOrders, {})).toHaveLength(1);
  }
  await expect(run(urlOf('south', 'north'), 'set role regulars_store')).rejects.toThrow(
    'permission denied',
  );
});

test.runIf(spawnSync('pgbouncer', ['--version']).status === 0).each(['transaction', 'session'])(
  'PgBouncer in %s mode',
  async (mode) => {
    const { cluster, settings } = await postgres();
    const [port, file] = [await freePort(), path.join(cluster.folder, 'pgbouncer.ini')];
    const target = `* = host=127.0.0.1 port=${new URL(cluster.url()).port} user=postgres`;
    const own = [
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${mode}`,
    ];
    writeFileSync(file, ['[databases]', target, '[pgbouncer]', ...own].join('\n'));
    const { uid, gid } = statSync(cluster.folder);
    const pooler = spawn('pgbouncer', [file], { uid, gid, stdio: 'ignore' });
    onTestFinished(() => void pooler.kill());
    const DATABASE_URL = `postgres://postgres@127.0.0.1:${port}/postgres`;
    await expect
      .poll(
        () =>
          run(DATABASE_URL).then(
            () => true,
            () => false,
          ),
        PATIENTLY,
      )
      .toBe(true);

    if (mode === 'transaction') {
      await expect(regulars({ ...settings, DATABASE_URL, PORT: '0' }, 'serve')).rejects.toThrow(
        'transaction pooler',
      );
    } else {
      const shop = await createShop((await serve({ ...settings, DATABASE_URL })).url);
      expect((await shop.addCustomer('Ann', '2025550101', 12)).pointsBalance).toBe(12);
    }
  },
);
