import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ROOT } from '../../../../scripts/lib/run';

export const CLI = path.join(ROOT, 'apps/server/dist/cli.js');
export const ADMIN = { email: 'admin@example.com', password: 'correct-horse' };

/** Settings in the developer's shell must not reach a test. With no address, no vendor is contacted. */
const ISOLATED = {
  PATH: process.env.PATH,
};

export interface RunningServer {
  url: string;
  /** Its settings, for running an operator command beside it. */
  env: NodeJS.ProcessEnv;
  /** Stops the process, runs `whileDown`, and starts it again on the same data and port. */
  restart: (
    whileDown?: (exitCode: number | null) => Promise<void>,
    signal?: NodeJS.Signals,
  ) => Promise<void>;
  stop: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function launch(
  url: string,
  command: string[],
  env: NodeJS.ProcessEnv,
): Promise<(signal?: NodeJS.Signals) => Promise<number | null>> {
  const child = spawn(process.execPath, command, { env });
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-4000)));
  }
  const isHealthy = (): Promise<boolean> =>
    fetch(`${url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isHealthy())) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error(`The server ended:\n${output}`);
    await pause(100);
  }
  return async (signal = 'SIGTERM') => {
    child.kill(signal);
    await exited;
    return child.exitCode;
  };
}

/** The built server, on a free port and an empty data folder of its own. */
export async function startServer(
  settings: NodeJS.ProcessEnv = {},
  args: string[] = [],
  cli = CLI,
): Promise<RunningServer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'regulars-e2e-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    ...ISOLATED,
    PORT: String(port),
    DATA_DIR: path.join(folder, 'data'),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    ...settings,
  };
  const command = [cli, 'serve', ...args];
  let end = await launch(url, command, env);
  return {
    url,
    env,
    async restart(whileDown, signal) {
      const exitCode = await end(signal);
      try {
        await whileDown?.(exitCode);
      } finally {
        end = await launch(url, command, env);
      }
    },
    async stop() {
      await end();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
