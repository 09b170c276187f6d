import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../lib/run';

export type Library = 'domain' | 'api-client' | 'ui';

/** Runs a command and returns its output, which a failure carries in its message. */
export function capture(
  command: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): string {
  try {
    return execFileSync(command, args, {
      cwd,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  } catch (cause) {
    const { stdout = '', stderr = '' } = cause as { stdout?: string; stderr?: string };
    throw new Error(`${command} ${args.join(' ')} failed\n${stdout}${stderr}`, { cause });
  }
}

/** Runs a tool that this workspace has installed. */
export const runTool = (tool: string, args: string[], cwd = ROOT): string =>
  capture(path.join(ROOT, 'node_modules/.bin', tool), args, cwd);

/** A folder outside the checkout, removed at the end of its `using` block. */
export function temporaryFolder(): { path: string } & Disposable {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'regulars-'));
  return { path: folder, [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Builds a library and packs it as publishing would. Returns the tarball's path. */
export function pack(library: Library, destination: string, { hasTypes = true } = {}): string {
  const folder = path.join(ROOT, 'packages', library);
  const tarball = path.join(destination, `regulars-${library}.tgz`);
  runTool('tsup', hasTypes ? [] : ['--no-dts'], folder);
  capture('npm', ['run', '-s', 'pnpm', '--', '--dir', folder, 'pack', '--out', tarball], ROOT);
  return tarball;
}

/** Builds the server with the portal inside it, and packs it. Returns the tarball's path. */
export function packServer(destination: string): string {
  const tarball = path.join(destination, 'regulars-server.tgz');
  runTool('tsx', ['scripts/build-app.ts']);
  capture(
    'npm',
    ['run', '-s', 'pnpm', '--', '--dir', 'apps/server', 'pack', '--out', tarball],
    ROOT,
  );
  return tarball;
}

export function unpack(tarball: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  capture('tar', ['-xzf', tarball, '--strip-components=1'], folder);
}
