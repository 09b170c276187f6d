/** Proves that the packed server installs and serves outside this checkout. Needs the registry. */
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../apps/portal/e2e/support/server';
import { install } from './publishing/consumer';
import { initRepository, tagTarball } from './publishing/git-tag';
import { capture, packServer, temporaryFolder } from './publishing/pack';

using scratch = temporaryFolder();

function newFolder(name: string): string {
  const folder = path.join(scratch.path, name);
  mkdirSync(folder);
  return folder;
}

async function checkPortal(url: string): Promise<void> {
  const page = await (await fetch(`${url}/owner/dashboard`)).text();
  const script = /<script[^>]+src="(\/assets\/[^"]+)"/.exec(page)?.[1];
  assert.ok(script, 'The page names no script');
  const { status, headers } = await fetch(url + script, { headers: { 'accept-encoding': 'br' } });
  assert.deepEqual([status, headers.get('content-encoding')], [200, 'br']);
}

async function checkSignIn(url: string, env: NodeJS.ProcessEnv): Promise<void> {
  const { status } = await fetch(`${url}/api/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD }),
  });
  assert.equal(status, 200);
}

async function checkInstall(specifier: string, folder: string): Promise<void> {
  install(folder, ['--engine-strict', specifier]);
  const regulars = path.join(folder, 'node_modules/.bin/regulars');
  const server = await startServer({}, [], regulars);
  try {
    await checkPortal(server.url);
    await checkSignIn(server.url, server.env);
    const env = { ...server.env, DATABASE_URL: '', APP_SECRET: '' };
    assert.match(capture(regulars, ['backup', 'backup.gz'], folder, env), /^Wrote \d+ rows/);
  } finally {
    await server.stop();
  }
}

const tarball = packServer(scratch.path);
await checkInstall(tarball, newFolder('from-tarball'));
console.log('ok  the server from its tarball serves the portal, signs in and backs up');

const repository = initRepository(newFolder('repository'));
const tag = tagTarball(tarball, repository);
await checkInstall(`git+${pathToFileURL(repository).href}#${tag}`, newFolder('from-git'));
console.log('ok  the server from a git URL does the same');
