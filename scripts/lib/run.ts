import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

function optionsFor(folder: string, settings: NodeJS.ProcessEnv = {}): SpawnOptions {
  const bin = path.join(ROOT, 'node_modules/.bin');
  return {
    cwd: path.join(ROOT, folder),
    env: { ...process.env, ...settings, PATH: `${bin}${path.delimiter}${process.env.PATH ?? ''}` },
    stdio: 'inherit',
    // There the tools are .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
  };
}

/** Runs one of the workspace's own tools, and ends this script if it fails. */
export function run(
  tool: string,
  args: string[],
  folder = '.',
  settings?: NodeJS.ProcessEnv,
): void {
  const { status } = spawnSync(tool, args, optionsFor(folder, settings));
  if (status !== 0) process.exit(status ?? 1);
}

/** The same for several at once. Each runs to its end. */
export async function runTogether(commands: [tool: string, ...args: string[]][]): Promise<void> {
  const exits = await Promise.all(
    commands.map(([tool, ...args]) => once(spawn(tool, args, optionsFor('.')), 'exit')),
  );
  if (exits.some(([status]) => status !== 0)) process.exit(1);
}
