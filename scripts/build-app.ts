// Builds the server and, into it, the portal: whichever of the two is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { ROOT, run } from './lib/run';
import { buildWhenStale, filesUnder } from './lib/when-stale';

const PORTAL_FOLDER = 'apps/server/dist/portal';
const COMMON_INPUTS = ['pnpm-lock.yaml', 'tsconfig.base.json', 'tooling', 'packages/domain'];
const COMPRESSIBLE = /\.(js|css|html|svg|webmanifest)$/;
// The last two levels take ten times as long for a few percent.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function precompress(folder: string): void {
  for (const file of filesUnder(folder).filter((name) => COMPRESSIBLE.test(name))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(content, BROTLI));
  }
}

buildWhenStale({
  name: 'server',
  inputs: [...COMMON_INPUTS, 'apps/server'],
  output: 'apps/server/dist/cli.js',
  build: () => run('tsup', ['--silent'], 'apps/server'),
});

buildWhenStale({
  name: 'portal',
  inputs: [...COMMON_INPUTS, 'packages/api-client', 'packages/ui', 'apps/portal'],
  settings: process.env.VITE_API_URL,
  output: `${PORTAL_FOLDER}/index.html`,
  build() {
    const outDir = path.relative('apps/portal', PORTAL_FOLDER);
    const build = ['build', '--outDir', outDir, '--logLevel', 'warn'];
    run('vite', [...build, '--emptyOutDir'], 'apps/portal');
    run('vite', [...build, '--no-emptyOutDir', '--mode', 'member'], 'apps/portal');
    precompress(path.join(ROOT, PORTAL_FOLDER));
  },
});
