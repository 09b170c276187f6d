import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs one of the workspace's own tools, and ends this script if it fails. */
export function run(
  tool: string,
  args: string[],
  folder = '.',
  settings: NodeJS.ProcessEnv = {},
): void {
  const bin = path.join(ROOT, 'node_modules/.bin');
  const { status } = spawnSync(tool, args, {
    cwd: path.join(ROOT, folder),
    env: { ...process.env, ...settings, PATH: `${bin}${path.delimiter}${process.env.PATH ?? ''}` },
    stdio: 'inherit',
    // There the tools are .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}
