/** A plain Vite app, with no plugins and no configuration, that uses the published ui package. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Page } from 'playwright';
import { preview } from 'vite';
import workspace from '../../package.json';
import ui from '../../packages/ui/package.json';
import { chromiumLaunchOptions } from '../../tooling/browser';
import { ROOT } from '../lib/run';
import { capture, runTool } from './pack';

export const BRAND_COLOR = 'rgb(29, 78, 216)';
const pinned = (name: keyof typeof workspace.devDependencies): string =>
  `${name}@${workspace.devDependencies[name]}`;
export const REACT = (['react', 'react-dom', '@types/react', '@types/react-dom'] as const).map(
  pinned,
);
const ENTRIES = Object.keys(ui.exports)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => path.posix.join(ui.name, entry));

export function install(folder: string, specifiers: string[]): void {
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  // `npm run -s` hands its silence down, which would hide the reason for a failure.
  const options = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=warn'];
  capture('npm', ['install', ...options, ...specifiers], folder);
}

/** Imports packages in Node itself, with no bundler to help. */
export function importInNode(folder: string, names: string[]): void {
  capture(
    'node',
    ['--input-type=module', '--eval', names.map((name) => `import '${name}';`).join('')],
    folder,
  );
}

/** Library declarations are checked too, so one that names a missing package fails here. */
export function checkTypes(folder: string, include: string[]): void {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'preserve',
    types: [],
  };
  writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include }));
  runTool('tsc', [], folder);
}

/** Builds the page with the server's markup in it, for the browser to hydrate. */
function buildPage(folder: string): void {
  capture('npx', ['vite', 'build', '--ssr', 'server.tsx', '--outDir', 'server'], folder);
  const markup = capture('node', ['server/server.js'], folder);
  assert.match(markup, /<button[^>]* class="[^"]+"[^>]*>Join<\/button>/);
  const page = path.join(folder, 'index.html');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<!--app-->', () => markup),
  );
  capture('npx', ['vite', 'build'], folder);
}

/** Serves a built site and runs `check` on its first page, which must throw no error of its own. */
export async function inBrowser(
  folder: string,
  outDir: string,
  check: (page: Page) => Promise<void>,
): Promise<void> {
  const server = await preview({
    root: folder,
    build: { outDir },
    configFile: false,
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.resolvedUrls?.local[0] ?? '', { waitUntil: 'networkidle' });
    await check(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}

async function checkPage(page: Page): Promise<void> {
  const button = page.getByRole('button', { name: 'Join' });
  assert.equal(
    await button.evaluate((node) => getComputedStyle(node).backgroundColor),
    BRAND_COLOR,
  );
  assert.ok(
    await page.evaluate(() => [...document.fonts].some((font) => font.status === 'loaded')),
    'The typeface did not load',
  );
  await button.click();
  assert.equal(
    await page.getByRole('dialog').evaluate((node) => getComputedStyle(node).borderRadius),
    '20px',
  );
}

/** Installs ui from `specifier` into an empty folder, and throws unless it works there. */
export async function checkConsumer(specifier: string, folder: string): Promise<void> {
  cpSync(path.join(import.meta.dirname, 'consumer-app'), folder, { recursive: true });
  install(folder, [specifier, ...REACT, pinned('vite'), 'lucide-react@1']);
  importInNode(folder, ENTRIES);
  capture(
    'node',
    ['--input-type=commonjs', '--eval', `require('${ui.name}/tokens.json').dark.color`],
    folder,
  );
  writeFileSync(
    path.join(folder, 'entries.ts'),
    ENTRIES.map((name) => `import '${name}';\n`).join(''),
  );
  cpSync(path.join(ROOT, 'packages/ui/examples'), path.join(folder, 'examples'), {
    recursive: true,
  });
  checkTypes(folder, ['*.ts', '*.tsx', 'examples']);
  buildPage(folder);
  await inBrowser(folder, 'dist', checkPage);
}
