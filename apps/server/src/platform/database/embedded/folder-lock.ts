import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode, OperatorError } from '../../errors';

// The lock is a listening socket. The system closes it when its process dies, so it is never left
// stuck, and other processes can reach the holder through it.

const MAX_SOCKET_FOLDER_BYTES = 80;
const NOBODY_LISTENING = ['ECONNREFUSED', 'ECONNRESET', 'ENOENT'];
const isWindows = process.platform === 'win32';

export class FolderInUseError extends OperatorError {
  constructor(dataDir: string) {
    super(
      `The data folder ${dataDir} is in use. Stop the other Regulars process, or set DATA_DIR.`,
    );
  }
}

export interface FolderLock {
  release(): Promise<void>;
}

export async function lockFolder(
  dataDir: string,
  onConnection: (socket: Socket) => void,
): Promise<FolderLock> {
  const server = createServer(onConnection).unref();
  return isWindows ? lockWithPipe(dataDir, server) : lockWithSocket(dataDir, server);
}

/** A connection to the process that holds the folder, if one does. */
export async function connectToHolder(dataDir: string): Promise<Socket | undefined> {
  if (isWindows) return tryConnect(await pipeName(dataDir));
  return inSocketFolder(dataDir, async (folder) => {
    for (const name of await readdir(folder)) {
      const socket = await tryConnect(join(folder, name));
      if (socket) return socket;
    }
    return undefined;
  });
}

/** Each contender listens first and looks for others second, so two can never both miss each other. */
function lockWithSocket(dataDir: string, server: Server): Promise<FolderLock> {
  const ownName = randomBytes(6).toString('hex');
  async function release(): Promise<void> {
    server.close();
    await rm(join(dataDir, 'lock', ownName), { force: true });
  }

  return inSocketFolder(dataDir, async (folder) => {
    await once(server.listen(join(folder, ownName)), 'listening');
    try {
      if (await isOnlyContender(folder, ownName)) return { release };
      throw new FolderInUseError(dataDir);
    } catch (error) {
      await release();
      throw error;
    }
  });
}

/** Also clears away the sockets of processes that have died. */
async function isOnlyContender(folder: string, ownName: string): Promise<boolean> {
  for (const name of await readdir(folder)) {
    if (name === ownName) continue;
    const other = await tryConnect(join(folder, name));
    other?.destroy();
    if (other) return false;
    await rm(join(folder, name), { force: true });
  }
  // Another contender may have cleared ours away in the instant before it listened.
  return existsSync(join(folder, ownName));
}

async function lockWithPipe(dataDir: string, server: Server): Promise<FolderLock> {
  try {
    await once(server.listen(await pipeName(dataDir)), 'listening');
  } catch (error) {
    throw errorCode(error) === 'EADDRINUSE' ? new FolderInUseError(dataDir) : error;
  }
  return { release: () => Promise.resolve(void server.close()) };
}

async function pipeName(dataDir: string): Promise<string> {
  const path = (await realpath(dataDir)).toLowerCase();
  return `\\\\.\\pipe\\regulars-${createHash('sha256').update(path).digest('hex')}`;
}

/** A socket's path may have only about 100 bytes, so a deep folder is reached through a link. */
async function inSocketFolder<T>(dataDir: string, work: (path: string) => Promise<T>): Promise<T> {
  const folder = join(dataDir, 'lock');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (Buffer.byteLength(folder) <= MAX_SOCKET_FOLDER_BYTES) return work(folder);

  const scratch = await mkdtemp(join(tmpdir(), 'regulars-'));
  try {
    await symlink(folder, join(scratch, 'lock'));
    return await work(join(scratch, 'lock'));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function tryConnect(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (NOBODY_LISTENING.includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}
