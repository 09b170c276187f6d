import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Environment } from '../../apps/server/src/platform/config';
import { freePort } from '../../apps/server/src/testing/postgres-cluster';
import { ROOT } from '../../scripts/lib/run';

export interface Running {
  port: number;
  pid: number | undefined;
  heapBytes(): Promise<number>;
  stop(): Promise<void>;
}

const PROBE = ['--expose-gc', '--import', new URL('heap-probe.mjs', import.meta.url).href];

/** The built server, as it is run in production, with its flood guard counting but out of reach. */
export function startRegulars(settings: Environment, checkout = ROOT): Promise<Running> {
  const cli = path.join(checkout, 'apps/server/dist/cli.js');
  return start([cli, 'serve'], {
    ...settings,
    RATE_LIMIT_PER_MINUTE: '100000000',
    // One session stands in for many kiosks.
    KIOSK_LOOKUPS_PER_MINUTE: '0',
  });
}

export function startBare(settings: Environment): Promise<Running> {
  return start(['--import', 'tsx', path.join(import.meta.dirname, 'bare-server.ts')], settings);
}

async function start(args: string[], settings: Environment): Promise<Running> {
  const port = await freePort();
  const child = spawn(process.execPath, [...PROBE, ...args], {
    cwd: ROOT,
    env: { ...settings, PORT: String(port) },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const isUp = (): Promise<boolean> =>
    fetch(`http://127.0.0.1:${port}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isUp())) {
    if (child.exitCode !== null || child.signalCode) throw new Error('The server did not start.');
    await pause(100);
  }
  return {
    port,
    pid: child.pid,
    async heapBytes() {
      child.send('heap');
      return Number((await once(child, 'message'))[0]);
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
