// Records what a release stores and answers, for the upgrade and contract tests of later ones.
// Usage: npm run release:record -- <checkout of the release, built> <format version>
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { startTwilioStandIn } from '../../apps/server/src/integrations/twilio/stand-in';
import { freePort, startCluster } from '../../apps/server/src/testing/postgres-cluster';
import { RELEASE_SECRET, releaseFile } from '../../apps/server/src/testing/releases';
import { ADMIN, tradeForADay } from './trade';

const [checkout, version] = process.argv.slice(2);
if (!checkout || !version)
  throw new Error('Name a checkout of the release and its format version.');
const cli = path.resolve(checkout, 'apps/server/dist/cli.js');
const save = (name: string, text: string): Promise<void> =>
  writeFile(releaseFile(version, name), gzipSync(text, { level: 9 }));

const [cluster, twilio, port] = await Promise.all([
  startCluster(),
  startTwilioStandIn(),
  freePort(),
]);
const api = `http://127.0.0.1:${port}`;
const env = {
  PATH: process.env.PATH,
  PORT: String(port),
  LOG_LEVEL: 'error',
  DATABASE_URL: cluster.url(),
  APP_SECRET: RELEASE_SECRET,
  ADMIN_EMAIL: ADMIN.email,
  ADMIN_PASSWORD: ADMIN.password,
  TWILIO_BASE_URL: twilio.baseUrl,
  TWILIO_ACCOUNT_SID: twilio.account.accountSid,
  TWILIO_AUTH_TOKEN: twilio.account.authToken,
  TWILIO_FROM: twilio.account.from,
  // The second store has keys. Whatever the release tries with them stays on this machine.
  CLOVER_BASE_URL: twilio.baseUrl,
  HIGHLEVEL_BASE_URL: twilio.baseUrl,
};
const server = spawn(process.execPath, [cli, 'serve'], { env, stdio: 'inherit' });
try {
  await once(server, 'spawn');
  const isUp = (): Promise<boolean> =>
    fetch(`${api}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (server.exitCode === null && !(await isUp())) await delay(200);

  await mkdir(releaseFile(version, ''), { recursive: true });
  await save('openapi.json.gz', await (await fetch(`${api}/api/openapi.json`)).text());
  await save('answers.json.gz', JSON.stringify(await tradeForADay(api)));
  server.kill();
  await once(server, 'exit');

  execFileSync(
    process.execPath,
    [cli, 'backup', releaseFile(version, 'backup.gz'), '--overwrite'],
    { env },
  );
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', cluster.url()], {
    encoding: 'utf8',
  });
  // Lines that start with a backslash are for psql alone.
  await save('database.sql.gz', dump.replace(/^\\.*$/gm, ''));
} finally {
  server.kill();
  await Promise.all([cluster.remove(), twilio.close()]);
}
