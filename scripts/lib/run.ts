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

type Command = [tool: string, ...args: string[]];

async function runInTurn(commands: Command[]): Promise<boolean> {
  for (const [tool, ...args] of commands) {
    const [status] = (await once(spawn(tool, args, optionsFor('.')), 'exit')) as [number | null];
    if (status !== 0) return false;
  }
  return true;
}

/** Runs the lanes side by side, and each lane's commands in turn until one fails. */
export async function runInLanes(...lanes: Command[][]): Promise<void> {
  if ((await Promise.all(lanes.map(runInTurn))).includes(false)) process.exit(1);
}
