/** Proves that the three libraries work as published, outside this checkout. Needs the registry. */
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkConsumer, importInNode, install } from './publishing/consumer';
import { initRepository, tagTarball } from './publishing/git-tag';
import { checkFormsApp, checkNextApp } from './publishing/guide-consumers';
import { pack, runTool, temporaryFolder, type Library } from './publishing/pack';

using scratch = temporaryFolder();

function newFolder(name: string): string {
  const folder = path.join(scratch.path, name);
  mkdirSync(folder);
  return folder;
}

function packAndLint(library: Library): string {
  const tarball = pack(library, scratch.path);
  runTool('publint', [tarball, '--strict']);
  runTool('attw', [tarball, '--profile', 'esm-only']);
  console.log(`ok  ${library} builds, and passes publint and attw`);
  return tarball;
}

const client = newFolder('client');
install(client, [packAndLint('domain'), packAndLint('api-client')]);
importInNode(client, ['@regulars/api-client', '@regulars/domain', '@regulars/domain/points']);
console.log('ok  domain and api-client install from their tarballs and load in Node');

const ui = packAndLint('ui');
await checkConsumer(ui, newFolder('from-tarball'));
console.log(
  'ok  ui from its tarball type-checks with every example, renders on the server and hydrates styled',
);

await checkNextApp(ui, newFolder('next'));
console.log('ok  ui builds and runs in a Next.js app, from server components and under a reset');

checkFormsApp(ui, newFolder('forms'));
console.log('ok  ui works with React Hook Form, and in jsdom');

const repository = initRepository(newFolder('repository'));
await checkConsumer(
  `git+${pathToFileURL(repository).href}#${tagTarball(ui, repository)}`,
  newFolder('from-git'),
);
console.log('ok  ui from a git URL does the same');
